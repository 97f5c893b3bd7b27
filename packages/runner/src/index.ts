import type { Runner } from '@vibe/board/internal';
import type { Machine } from './machine.ts';
import { checkOperations } from './operations/checks.ts';
import { reviewOperations } from './operations/review.ts';
import { runOperations } from './operations/runs.ts';
import { NOBODY, share } from './operations/shared.ts';
import { workerSide, type WorkerSide } from './operations/worker.ts';
import { watchPullRequests } from './review/pull-request.ts';
import { attend } from './run/attend.ts';
import { scheduleOf } from './schedule/index.ts';

export { secretHider } from './agents/secrets.ts';
export type { Machine, TeamLink } from './machine.ts';
export { diffOf, getFileDiff } from './review/diff.ts';
export { handInOf } from './review/hand-in.ts';
export { adoptCommit, claimWorktreeOf } from './review/tidy.ts';
export type { RunFolder } from './run/run-folder.ts';

/** A runner, with what its process needs to keep it going and to stop it. */
export interface LocalRunner extends Runner, WorkerSide {
  /** From now on, keeps the schedule, resumes each run that was parked here once it is answered, and follows pull requests. */
  attend(): Promise<void>;
  /** Whether it has work under way, and has not been told to stop. */
  isBusy: () => boolean;
  /** Interrupts all that is going, and resolves once that is recorded and committed. */
  close(): Promise<void>;
}

/** Makes the runner of one board. */
export function createRunner(machine: Machine): LocalRunner {
  const closing = new AbortController();
  const shared = share(machine, closing.signal);
  const { signal, places, going, track, workingOn, settleAll, carrying } = shared;
  const { keep, ...schedule } = scheduleOf({ machine, places, signal }, track);

  return {
    ...schedule,
    ...checkOperations(shared),
    ...runOperations(shared),
    ...reviewOperations(shared),
    ...workerSide(shared),
    isBusy: () => !signal.aborted && carrying().length > 0,
    attend() {
      // A team's schedule is kept by its server.
      if (!machine.team) void track(keep(NOBODY));
      void track(watchPullRequests(() => settleAll(NOBODY), signal));
      return attend(machine, signal, async (id) =>
        track((await workingOn(id)).conductor.resume(id, {}, NOBODY)),
      );
    },
    async close() {
      closing.abort();
      for (const { previews } of places.known) await previews.closeAll();
      await going.ended();
    },
  };
}
