import { isUnfinished, type Task } from '@vibe/core/internal';
import { catchUp, currentBranch, refusing } from '@vibe/git';
import { letGo, runWorktrees } from '../run/let-go.ts';
import { type Shared, NOBODY } from './shared.ts';

/** What a clone needs of its runner to work for a team's server. */
export interface WorkerSide {
  /** Fetches, and brings the checkout's branch up to date, with a task's own and its base. */
  catchUp(task?: Pick<Task, 'branch' | 'base'>): Promise<void>;
  /** The ids of the runs that it is carrying now. */
  carrying(): string[];
  /** Those of the runs that have a worktree here. */
  kept(): string[];
  /** Goes on with a run whose worker is gone, and answers once it is going. */
  takeOver(taskId: string, runId: string, scheduled: boolean): Promise<void>;
  /** Stops and clears away a run that another clone has taken up. Gives the branch that keeps what only this one had. */
  letGo(runId: string): Promise<string | undefined>;
}

/** Gives a runner that side. */
export function workerSide(shared: Shared): WorkerSide {
  const { machine, places, track, conducting, taskOf, workingOn, carrying } = shared;
  return {
    catchUp: (task) =>
      refusing('GIT_SYNC_FAILED', "Put right what git reports in the worker's clone.", async () => {
        await catchUp(machine.root, [await currentBranch(machine.root), task?.base, task?.branch]);
      }),
    carrying,
    kept: () => runWorktrees(machine).map(({ id }) => id),
    async takeOver(id, runId, scheduled) {
      const { run } = await taskOf(id);
      // Its worker may have come back, or a person have seen to it.
      if (run?.id !== runId || !isUnfinished(run) || carrying().includes(runId)) return;
      const { conductor } = await workingOn(id);
      await conducting(false, (more) =>
        conductor.resume(id, { ...more, takeOver: true, scheduled }, NOBODY),
      );
    },
    letGo(runId) {
      for (const { conductor } of places.known) conductor.carrying.get(runId)?.abort();
      return track(letGo(machine, runId));
    },
  };
}
