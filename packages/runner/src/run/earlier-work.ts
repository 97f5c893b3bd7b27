import type { Branches } from '@vibe/board/internal';
import { commitTag, Refusal, type Run } from '@vibe/core/internal';
import {
  advanceBranch,
  branchesAheadOf,
  currentBranch,
  endOfEarlierWork,
  finishMerge,
  git,
  gitOrNull,
  handInRefs,
  isVibeWorktree,
  localTip,
  readCheckouts,
  sideOf,
  startMerge,
  trunkOf,
  worktreesByBranch,
  type CheckoutInfo,
  type TaskWork,
} from '@vibe/git';
import type { Machine } from '../machine.ts';
import { adoptCommit } from '../review/tidy.ts';
import type { RunNotes } from './run-folder.ts';

/** What a new run must know of the branches. With a `chosen` start, it builds on nothing earlier. */
export async function branchesFor(
  { root, git: repo }: Pick<Machine, 'git' | 'root'>,
  chosen: string | undefined,
): Promise<Branches> {
  const checkedOut = await currentBranch(root);
  const current = repo?.work.baseForNewWork(checkedOut) ?? checkedOut;
  if (chosen !== undefined)
    return { base: (await localTip(root, chosen)) ? chosen : current, earlier: [], handIns: [] };
  const [trunk, holders, handIns] = await Promise.all([
    trunkOf(root),
    worktreesByBranch(root),
    git(root, ['for-each-ref', '--format=%(objectname)', handInRefs('')]),
  ]);
  const isVibes = (name: string): boolean => isVibeWorktree(holders.get(name) ?? '');
  const ahead = await branchesAheadOf(root, trunk ? `refs/heads/${trunk}` : 'HEAD');
  // A claim's worktree may hold work that is not committed yet.
  const names = [...ahead, ...[...holders.keys()].filter(isVibes)].filter((name) => name !== trunk);
  return {
    base: current,
    earlier: names.map((name) => ({ name, free: !holders.has(name) || isVibes(name) })),
    handIns: handIns.split('\n').filter(Boolean),
  };
}

/** Commits whatever a worktree of Vibe's holds, and removes it. Git refuses if that would lose anything. */
async function commitAndRemove(
  work: TaskWork,
  checkout: CheckoutInfo,
  taskId: string,
): Promise<void> {
  const { head, location, folder } = checkout;
  const commit = await work.withTrees('repo', async (trees) => {
    const uncommitted = head && (await trees.changes(head, await trees.ofCheckout(location)));
    if (!head || !uncommitted || uncommitted.size === 0) return null;
    const tree = await trees.overlay(head, sideOf(uncommitted, 'after'));
    return trees.commit(tree, [head], `Keep uncommitted work ${commitTag(taskId)}`);
  });
  if (commit) await adoptCommit(checkout, commit);
  await git(work.repo.worktree, ['worktree', 'remove', folder]);
}

/** Gives the commit that a run's branch starts from, once an earlier claim's worktree has let go of it. */
export async function startOf(machine: Machine, run: Run): Promise<string> {
  const { taskId: id, branch, base, continues } = run;
  const work = machine.git?.work;
  if (!continues || !work) return base ?? 'HEAD';
  const checkouts = continues === branch ? await readCheckouts(work.repo, id) : [];
  const holder = checkouts.find((checkout) => checkout.branch === branch);
  if (holder && !isVibeWorktree(holder.folder, id)) {
    const cause = `The task's branch, ${branch}, is checked out in ${holder.folder}.`;
    throw new Refusal('GIT_WORKTREE_FAILED', cause, 'Switch that checkout to another branch.');
  }
  if (holder) await commitAndRemove(work, holder, id);
  const { task } = await machine.board.as().getRun({ id, runId: run.id });
  const end = await endOfEarlierWork(work, { ...task, branch: continues });
  if (end && continues === branch) await advanceBranch(machine.root, branch, end);
  return end ?? base ?? 'HEAD';
}

/** Merges the base into a run's new worktree if the run is for that, and finds where the two part. */
export async function joinEarlierWork(
  { root, board }: Pick<Machine, 'board' | 'root'>,
  run: Run,
  worktree: string,
  notes: RunNotes,
): Promise<RunNotes> {
  if (!run.continues) return {};
  const { task } = await board.as().getRun({ id: run.taskId, runId: run.id });
  const from = task.base && (await localTip(root, task.base)) ? task.base : await trunkOf(root);
  if (!from) return {};
  const ref = `refs/heads/${from}`;
  let { updated } = notes;
  if (run.updates && !updated) {
    updated = { from, conflicts: await startMerge(worktree, ref) };
    await finishMerge(worktree, `Update from ${from} ${commitTag(run.taskId)}`);
  }
  return { updated, origin: (await gitOrNull(worktree, ['merge-base', ref, 'HEAD'])) ?? undefined };
}
