import {
  checkTextSize,
  LIMITS,
  once,
  Refusal,
  tooManyTags,
  type Notice,
  type Rank,
} from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { CloneCall } from './calls/clone-call.ts';
import type { GitFacts, SavedMove } from './calls/git-facts.ts';
import type { StoreCall } from './calls/store-call.ts';
import type { JobName } from './operations/runs/runner-declarations.ts';

/** Whether a call needs no token on a local server: always, never, or depending on its input. */
export type WithoutToken = boolean | ((input: Record<string, unknown>) => boolean);

/** What every operation declares, wherever it runs. */
interface Declaration<Input extends z.ZodMiniObject> {
  description: string;
  input: () => Input;
  /** The lowest rank that may call it on a team's board. A function is given the input before it is checked. */
  access: Rank | ((input: Record<string, unknown>) => Rank);
  /**
   * Whether a caller without a local server's token may call it, if `access` admits an agent. Unless this says
   * otherwise, such a caller may read and may call `server` operations. A function is given the unchecked input.
   */
  withoutToken?: WithoutToken;
  /** The queued jobs for which a worker makes this write in the name of whoever queued the job. */
  writesForJobs?: readonly JobName[];
  /** Whether its input reaches the store as it is, with no secret hidden. */
  verbatim?: true;
}

/** What a clone has found out before a write. An operation may add members for its own last phase. */
export interface Gathered {
  facts?: GitFacts;
  /** Inputs that replace the caller's, such as paths that were made relative to the project. */
  input?: Record<string, unknown>;
}

/** Tries the write as a dry run. It throws the refusal that the real write would get. */
export type Rehearse = (gathered: Gathered) => Promise<unknown>;

/** What `finish` receives from an operation's `gather` and `run` phases. */
export interface Written<Input, Found> {
  input: Input;
  gathered: Found;
  moves: SavedMove[];
}

/**
 * An operation that runs beside the store: on the team server or, for a local board, in this process. It
 * has no git there. If it needs git, it has two more phases, which run in the caller's clone. Both are
 * skipped for a caller that has no clone.
 */
export interface ServerOperation<
  Input extends z.ZodMiniObject,
  Output,
  Found,
> extends Declaration<Input> {
  place: 'server';
  /** The first phase: asks git for what `run` must know. `raw` is the input before it was parsed. */
  gather?(
    input: z.output<Input>,
    clone: CloneCall,
    rehearse: Rehearse,
    raw: z.input<Input>,
  ): Found | Promise<Found>;
  /** The second phase: reads or writes the store. */
  run(input: z.output<Input>, call: StoreCall): Promise<Output>;
  /** The third phase: does the git work that follows the write, and adds what only git knows to the answer. */
  finish?(
    output: NoInfer<Output>,
    clone: CloneCall,
    written: Written<z.output<Input>, Found>,
  ): Promise<NoInfer<Output>>;
}

/**
 * An operation that runs in the caller's clone, and reaches the board through other operations. If the
 * caller has no clone, the team server queues a `worker` operation for a worker's clone.
 */
export interface CloneOperation<Input extends z.ZodMiniObject, Output> extends Declaration<Input> {
  place: 'clone' | 'worker';
  /** Runs beside the store for a caller that has no clone. Without it, such a caller is refused. */
  withoutClone?(input: z.output<Input>, call: StoreCall): Promise<Output>;
  /** `askServer` gets the answer of `withoutClone`. */
  run(input: z.output<Input>, clone: CloneCall, askServer: () => Promise<Output>): Promise<Output>;
}

/** A query or a write on a board. Every surface maps its requests onto operations. */
export type Operation<
  Input extends z.ZodMiniObject = z.ZodMiniObject,
  Output = object,
  Found = Gathered,
> = ServerOperation<Input, Output, Found> | CloneOperation<Input, Output>;

/** The envelope of a success. */
export type Success<Output> = { ok: true; notices?: Notice[] } & Output;

/** Defines an operation, and infers the types of its input and its answer. */
export function operation<
  Input extends z.ZodMiniObject,
  Output extends object,
  Found extends Gathered = Gathered,
>(definition: Operation<Input, Output, Found>): Operation<Input, Output> {
  // What `gather` finds is passed only to the same operation's `finish`, so callers need not know its type.
  return { ...definition, input: once(definition.input) } as Operation<Input, Output>;
}

/** The lowest rank that may make one call on a team's board. */
export function rankNeeded({ access }: Operation, input: unknown): Rank {
  return typeof access === 'function' ? access((input ?? {}) as Record<string, unknown>) : access;
}

/** Input of the wrong shape, as opposed to a wrong value. MCP reports the two differently. */
export class ShapeRefusal extends Refusal {}

/** Whether a value is one that some clients send for "not given". */
export function isBlank(value: unknown): boolean {
  return value === '' || (Array.isArray(value) && value.length === 0);
}

/** Whether an operation can do without this input. */
export function isOptional({ input }: Operation, name: string): boolean {
  return input().shape[name] instanceof z.ZodMiniOptional;
}

/** A list of tags may have repeats, which only `decide` sorts out. One this long is refused before it is searched for secrets. */
const LONGEST_TAG_LIST = 100 * LIMITS.tags;

// No input nests deeper than a list of records that hold lists, and the schema refuses whatever does.
function checkSizes(name: string, value: unknown, depth = 3): void {
  if (typeof value === 'string' && !name.endsWith('B64')) checkTextSize(name, value);
  if (typeof value !== 'object' || value === null || depth === 0) return;
  const isTagList = Array.isArray(value) && (name === 'tags' || name === 'addTags');
  if (isTagList && value.length > LONGEST_TAG_LIST) throw tooManyTags();
  if (Array.isArray(value)) for (const item of value) checkSizes(name, item, depth - 1);
  else for (const [key, item] of Object.entries(value)) checkSizes(key, item, depth - 1);
}

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `There is no input named "${issue.keys[0]}".`;
  const name = issue.path.length > 0 ? `The input "${issue.path.join('.')}"` : 'The input';
  if (issue.code !== 'invalid_type') return `${name} has a value that is not allowed.`;
  return `${name} must be given as ${issue.expected === 'int' ? 'a whole number' : issue.expected}.`;
}

/** Checks an operation's input. A blank value counts as not given, except for a title. */
export function parseInput(definition: Operation, raw: unknown = {}): Record<string, unknown> {
  let given = raw;
  if (typeof raw === 'object' && raw !== null && !Array.isArray(raw)) {
    const entries = Object.entries(raw).filter(
      ([name, value]) =>
        value !== undefined &&
        !(isBlank(value) && name !== 'title' && isOptional(definition, name)),
    );
    for (const [name, value] of entries) checkSizes(name, value);
    given = Object.fromEntries(entries);
  }
  return checkShape(definition, given);
}

/** Checks an input against its schema alone. */
export function checkShape(
  definition: Pick<Operation, 'input'>,
  given: unknown,
): Record<string, unknown> {
  const parsed = z.safeParse(definition.input(), given);
  if (parsed.success) return parsed.data;
  const names = Object.keys(definition.input().shape);
  const clearing = names.includes('clear') ? ' To empty a field, name it in clear.' : '';
  throw new ShapeRefusal(
    'E_USAGE',
    parsed.error.issues.slice(0, 5).map(describeIssue).join(' '),
    `The inputs are: ${names.join(', ') || 'none'}.${clearing}`,
  );
}
