import type { AcceptResult, Caller, Runner, TaskResult } from '@vibe/board/internal';
import { seemsUnmerged } from '@vibe/core/internal';
import { Jobs } from '../jobs.ts';
import { acceptTask } from '../review/accept.ts';
import { getDiff, getFileDiff } from '../review/diff.ts';
import { handInAgain } from '../review/hand-in-again.ts';
import { sendBackToUpdate } from '../review/update.ts';
import { clearWorktrees } from '../run/leftovers.ts';
import { planRun } from '../run/plan.ts';
import { type Shared, NOBODY } from './shared.ts';

/** The operations with which work is looked at, accepted and cleared away. */
export function reviewOperations(
  shared: Shared,
): Pick<
  Runner,
  | 'getDiff'
  | 'getFileDiff'
  | 'acceptTask'
  | 'handInAgain'
  | 'updateBranch'
  | 'settlePullRequests'
  | 'openPreview'
  | 'closePreview'
  | 'listPreviews'
  | 'clearWorktrees'
> {
  const {
    places,
    signal,
    track,
    openings,
    conducting,
    unlessStopped,
    taskOf,
    placeOf,
    workingOn,
    settleAll,
  } = shared;
  const accepts = new Jobs<AcceptResult>();
  const handIns = new Jobs<TaskResult>();
  return {
    async getDiff({ id }) {
      const task = await taskOf(id);
      return getDiff(places.at(task.workspace).machine, task);
    },
    getFileDiff: async (input) => getFileDiff((await placeOf(input.id)).machine, input),
    async acceptTask({ timeoutSec, ...wishes }, caller) {
      const task = await taskOf(wishes.id);
      const { id, workspace } = task;
      // With its repo gone, there would seem to be nothing to merge.
      const merges = seemsUnmerged(task) && workspace && wishes.how !== 'none';
      const { machine: there, previews } = merges ? places.working(task) : places.at(workspace);
      const accept = async (asker: Caller): Promise<AcceptResult> => {
        const result = await track(acceptTask(there, wishes, signal, asker)).catch(unlessStopped);
        if (!wishes.dryRun) await previews.close(id);
        return result;
      };
      return accepts.join(JSON.stringify([wishes, caller.agent]), timeoutSec, caller, accept);
    },
    async handInAgain({ id, timeoutSec }, caller) {
      const task = await taskOf(id);
      const { machine: there } = places.working(task);
      return handIns.join(task.id, timeoutSec, caller, (asker) =>
        track(handInAgain(there, task, signal, asker)).catch(unlessStopped),
      );
    },
    async updateBranch({ id, follow, ...input }, caller) {
      const { machine: there, conductor } = await workingOn(id);
      const plan = { ...(await planRun(there, input, NOBODY)), updates: true };
      await there.team?.fetchBranches((await taskOf(id)).base);
      await sendBackToUpdate(there, await taskOf(id), caller);
      return conducting(follow, (more) =>
        conductor.begin({ id }, plan, { ...input, ...more }, caller),
      );
    },
    settlePullRequests: (_input, caller) => track(settleAll(caller)),
    async openPreview({ id, timeoutSec }, caller) {
      const task = await taskOf(id);
      return openings.join(task.id, timeoutSec, caller, () =>
        places.working(task).previews.open(task).catch(unlessStopped),
      );
    },
    async closePreview({ id }) {
      const task = await taskOf(id);
      return { closed: await places.at(task.workspace).previews.close(task.id) };
    },
    listPreviews: async () => ({
      previews: places.known.flatMap(({ previews }) => previews.list()),
    }),
    async clearWorktrees({ dryRun }) {
      const all = [];
      for (const place of await places.all()) all.push(await clearWorktrees(place.machine, dryRun));
      return {
        left: all.flatMap(({ left }) => left),
        cleared: all.flatMap(({ cleared }) => cleared),
      };
    },
  };
}
