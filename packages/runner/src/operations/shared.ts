import { PendingWork, type Caller, type Preview, type RunResult } from '@vibe/board/internal';
import { Refusal } from '@vibe/core/internal';
import { Jobs } from '../jobs.ts';
import type { Machine } from '../machine.ts';
import { Places } from '../places.ts';
import { settlePullRequests } from '../review/pull-request.ts';
import { told, type RunOptions, type Stopped } from '../run/conductor.ts';

/** The caller of what a runner does by itself. */
export const NOBODY: Caller = { agent: undefined, notify: () => {} };

/** What a runner's operations share. */
export type Shared = ReturnType<typeof share>;

/** Makes that for one board. `signal` interrupts all of its work. */
export function share(machine: Machine, signal: AbortSignal) {
  const places = new Places(machine, signal);
  const openings = new Jobs<Preview>();
  const going = new PendingWork();
  const { track } = going;
  /** Answers when the run stops or, unless it is followed, as soon as it is going. */
  const conducting = (
    follow: boolean | undefined,
    go: (more: RunOptions) => Promise<Stopped | null>,
  ): Promise<RunResult> =>
    new Promise((resolve, reject) => {
      track(go(follow ? {} : { onGoing: resolve }))
        .then((stop) => resolve(told(stop as Stopped)))
        .catch(reject);
    });
  const unlessStopped = (error: unknown): never => {
    throw signal.aborted
      ? new Refusal('RUN_INTERRUPTED', 'It was stopped before it finished.', 'Run it again.')
      : error;
  };
  const taskOf = async (id: string) => (await machine.board.as().getTask({ id })).task;
  const placeOf = async (id: string | undefined) =>
    places.at(id && machine.at ? (await taskOf(id)).workspace : process.cwd());
  const workingOn = async (id: string) =>
    machine.at ? places.working(await taskOf(id)) : places.at(null);
  const settleAll = async (caller: Caller) => {
    const landed: string[] = [];
    for (const place of await places.all())
      landed.push(...(await settlePullRequests(place.machine, caller)).landed);
    return { landed };
  };

  const carrying = (): string[] =>
    places.known.flatMap(({ conductor }) => [...conductor.carrying.keys()]);
  return {
    machine,
    signal,
    places,
    openings,
    going,
    track,
    conducting,
    unlessStopped,
    taskOf,
    placeOf,
    workingOn,
    settleAll,
    carrying,
  };
}
