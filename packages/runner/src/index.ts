import type { Caller, Runner } from '@vibe/board/internal';
import { keepStanding } from './dispatch/standing.ts';
import type { Machine } from './machine.ts';
import { checkOperations } from './operations/checks.ts';
import { BACKGROUND_CALLER, createOperationContext } from './operations/context.ts';
import { epicOperations } from './operations/epics.ts';
import { proofOperations } from './operations/proof.ts';
import { reviewOperations } from './operations/review.ts';
import { runOperations } from './operations/runs.ts';
import { workerSide, type WorkerSide } from './operations/worker.ts';
import { watchPullRequests } from './pull-request/follow.ts';
import { openSession } from './run/open-session.ts';
import { resumeWhenAnswered } from './run/resume-answered.ts';
import { scheduleOf } from './schedule/index.ts';

export type { Machine, TeamLink } from './machine.ts';
export { allFilesBut, diffOf, readPatches } from './review/diff.ts';
export { diffSinceRound } from './review/rounds.ts';
export { handInOf } from './review/hand-in.ts';
export { claimWorktreeOf } from './review/tidy.ts';
export { localFilesOf } from './worktree/local-files.ts';
export { adoptCommit } from './worktree/remove.ts';
export type { RunFolder } from './run/run-folder.ts';

/** A runner, with what its process needs to keep it going and to stop it. */
export interface LocalRunner extends Runner, WorkerSide {
  /** From now on, keeps the schedule and the dispatcher, resumes each run that was parked here once it is answered, and follows pull requests. */
  attend(): Promise<void>;
  /** Opens the agent's own interface on a run's session, on this process's terminal, and resolves when the person leaves it. */
  openSession(request: { id: string; trust?: boolean }, caller: Caller): Promise<void>;
  /** From now on, settles the proofs that a team's other clones have left pending. */
  adoptProofs(): void;
  /** Whether the runner is executing a run, and has not been told to stop. */
  isBusy: () => boolean;
  /** Interrupts all work in progress, and resolves once that is recorded and committed. */
  close(): Promise<void>;
}

/** Makes the runner of one board. */
export function createRunner(machine: Machine): LocalRunner {
  const closing = new AbortController();
  const context = createOperationContext(machine, closing.signal);
  const {
    signal,
    projects,
    pendingWork,
    track,
    projectToRun,
    settleAllPullRequests,
    activeRunIds,
  } = context;
  const { keep, ...schedule } = scheduleOf(context);
  const { keepProving, ...proofs } = proofOperations(context);

  return {
    ...schedule,
    ...proofs,
    ...checkOperations(context),
    ...runOperations(context),
    ...reviewOperations(context),
    ...epicOperations(context),
    ...workerSide(context),
    openSession: async (request, caller) =>
      track(openSession((await projectToRun(request.id)).machine, request, caller, signal)),
    isBusy: () => !signal.aborted && activeRunIds().length > 0,
    attend() {
      // A team's schedule is kept by its server, and its dispatcher by its workers.
      if (!machine.team) void track(Promise.all([keep(BACKGROUND_CALLER), keepStanding(context)]));
      void track(
        watchPullRequests(machine, () => settleAllPullRequests(BACKGROUND_CALLER), signal),
      );
      void track(keepProving());
      return resumeWhenAnswered(machine, signal, async (id) =>
        track((await projectToRun(id)).controller.resume(id, {}, BACKGROUND_CALLER)),
      );
    },
    async close() {
      closing.abort();
      for (const { previews } of projects.known) await previews.closeAll();
      await pendingWork.ended();
    },
  };
}
