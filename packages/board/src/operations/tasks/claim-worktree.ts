// Gives a task that is being claimed a worktree of its own.
import { Refusal, unfinishedBlockerNotices, type Task } from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { CloneCall } from '../../calls/clone-call.ts';
import type { Gathered } from '../../operation.ts';
import type { WorkTask, WorktreePlan } from '../../repo.ts';
import type { TaskDetail } from '../../views/task-view.ts';
import { flag, optional } from '../inputs.ts';
import { recordBranch, requireRepo } from '../review/commit.ts';

/** The inputs with which a claim asks for a worktree. */
export const worktreeInputs = () => ({
  worktree: flag(
    'Claims it in a new git worktree. Use it if others share your checkout, and work at the returned path.',
  ),
  timeoutSec: optional(
    z.int().check(z.nonnegative()),
    'With worktree: seconds to wait for its setup.',
  ),
});

/** What the answer to a claim says of its worktree, if one was asked for. */
export interface InWorktree {
  worktree?: string;
  /** The variables that commands in the worktree should have. Vibe's own checks get them by themselves. */
  env?: Record<string, string>;
}

type Planner = (task: WorkTask) => WorktreePlan;

/** What a clone has gathered for a claim that is to get a worktree. */
export interface PlannedClaim extends Gathered {
  planner: Planner;
}

/** Asks git what planning a worktree takes, so that a project which can't have one is refused before the claim. */
export async function planWorktree(
  task: Partial<Pick<Task, 'workspace'>>,
  clone: CloneCall,
): Promise<PlannedClaim> {
  const project = clone.projectOf(task);
  const planner = await requireRepo(project, 'GIT_WORKTREE_FAILED').worktreePlanner(
    project.config.branchPrefix,
  );
  return { planner, input: { worktree: false }, facts: { awaitsWorktree: true } };
}

/** Has the runner prepare a worktree. The claim stands whatever happens, as mending `setup` may be the task. */
async function prepare(
  id: string,
  folder: string,
  timeoutSec: number,
  clone: CloneCall,
): Promise<InWorktree> {
  try {
    const prepared = await (
      await clone.mode.runner()
    ).prepareWorktree({ id, folder, timeoutSec }, clone);
    if ('env' in prepared) return prepared;
    const message =
      'The setup command is still running in the worktree. Running the checks waits for it.';
    clone.notify({ code: 'SETUP_UNFINISHED', message });
  } catch (error) {
    const { code, message, suggestion } = Refusal.from(error);
    const cause =
      code === 'RUN_INTERRUPTED' ? 'Its setup was stopped.' : `${message} ${suggestion}`;
    clone.notify({
      code: 'SETUP_UNFINISHED',
      message: `The worktree is not ready. ${cause} Running the checks starts the setup again.`,
    });
  }
  return {};
}

/**
 * Makes a claimed task's worktree, records it and prepares it. If git can't make it, the claim is refused,
 * and `release` gives the task back.
 */
export async function giveWorktree(
  task: TaskDetail,
  planner: Planner,
  clone: CloneCall,
  { release, timeoutSec = 0 }: { release?: () => Promise<unknown>; timeoutSec?: number },
): Promise<InWorktree & { task: TaskDetail }> {
  const { id } = task;
  // Its earlier work may have been done in another clone.
  if (task.branch ?? task.handIn) await clone.team?.fetchWork(task);
  const { branch, base = task.base, startCommit, key, path, make } = planner(task);
  clone.notify(...unfinishedBlockerNotices(task));
  let prepared: InWorktree = {};
  if (!clone.dryRun) {
    try {
      await make();
    } catch (error) {
      await release?.();
      const { message, suggestion } = Refusal.from(error);
      throw new Refusal(
        'GIT_WORKTREE_FAILED',
        release ? `${message} The task is back in todo.` : message,
        suggestion,
      );
    }
    await clone.write(recordBranch, { id, branch, base, startCommit, worktree: key });
    prepared = await prepare(id, path, timeoutSec, clone);
  }
  const claim = task.claim && { ...task.claim, worktree: key };
  const checks = task.checks.filter(({ worktree }) => worktree === key);
  const inWorktree = { ...task, branch, base, claim, checks, ...(startCommit && { startCommit }) };
  return { task: inWorktree, worktree: path, ...prepared };
}
