// Carries out the dispatches that are stored on the board, for as long as they are on.
import { pollOnWake, randomId, type Caller } from '@vibe/board/internal';
import type { Dispatch, DispatcherState } from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import type { OperationContext } from '../operations/context.ts';
import { Dispatcher } from './dispatcher.ts';

/** How often to look for a dispatch whose process has died, and to ask a team's server, which announces none. */
const POLL_MS = 2000;

/** Which standing dispatches a process carries out, and for how long. */
export interface StandingOptions {
  caller?: Caller;
  /** Keeps only the dispatch with this id, and ends when that is turned off. */
  only?: string;
  /** Does what can be done now, and ends. */
  once?: boolean;
  /** How many more runs this process has room for. */
  room?: () => number;
}

/** A local board is read only if a dispatch is stored, as a read may make an idle server scan the task files. */
async function standingDispatches({ board, files, team }: Machine): Promise<Dispatch[]> {
  if (!team && !files.read<DispatcherState>('dispatcher')?.standing.length) return [];
  return (await board.as().listDispatches({})).dispatches;
}

/** Runs a dispatcher for each standing dispatch that no other process on this machine has. */
export async function keepStanding(
  context: OperationContext,
  { caller, only, once = false, room }: StandingOptions = {},
): Promise<void> {
  const { machine, signal } = context;
  const running = new Map<string, { dispatcher: Dispatcher; ended: Promise<unknown> }>();
  let wanted = new Map<string, Dispatch>();
  const launch = (id: string): void => {
    const current = (): Dispatch | null => wanted.get(id) ?? null;
    const options = { caller, current, room, pauseKey: id, waitsForWork: !once };
    const dispatcher = new Dispatcher(context, options);
    // Whatever is wrong with the board is told to whoever reads it next.
    const ended = dispatcher.run().catch(() => {});
    running.set(id, { dispatcher, ended: ended.then(() => running.delete(id)) });
  };
  const poll = async (): Promise<number | null> => {
    const dispatches = await standingDispatches(machine);
    const earlier = JSON.stringify([...wanted]);
    wanted = new Map(dispatches.flatMap((one) => (only && one.id !== only ? [] : [[one.id, one]])));
    // Room may have come free without any change to the board.
    if (room ?? JSON.stringify([...wanted]) !== earlier)
      for (const { dispatcher } of running.values()) dispatcher.wake();
    for (const id of wanted.keys()) if (!running.has(id)) launch(id);
    if (once || (only && wanted.size === 0)) return null;
    return machine.team || wanted.size > 0 ? POLL_MS : Infinity;
  };
  await pollOnWake([(wake) => machine.files.watch('dispatcher', wake)], signal, () =>
    poll().catch(() => (once ? null : POLL_MS)),
  );
  await Promise.all([...running.values()].map(({ ended }) => ended));
}

/** Resumes the runs that were parked in this clone and have been answered, as far as there is `room`. */
export async function resumeAnsweredRuns(
  context: OperationContext,
  room: () => number,
): Promise<void> {
  const startedAt = new Date().toISOString();
  const dispatch = {
    id: randomId(8),
    startedAt,
    parallel: Math.max(1, room()),
    onlyAnswered: true,
  };
  await new Dispatcher(context, { current: () => dispatch, room }).run();
}
