import type { InputOf, OperationName, OutputOf } from '../board.ts';
import type { Call } from '../call.ts';
import type { Facts, Link } from './link.ts';

/** One call in a clone that works online. */
export interface Errand {
  call: Call;
  link: Link;
  /** Asks the server. Its notices go to the call, and its settings are in force from then on. */
  ask: <Name extends OperationName>(
    name: Name,
    input: InputOf<Name>,
    facts?: Facts,
  ) => Promise<OutputOf<Name>>;
  /** Asks the server for a dry run of a write, and drops its notices. A refusal is thrown. */
  rehearse: (name: OperationName, input: object, facts: Facts) => Promise<unknown>;
}
