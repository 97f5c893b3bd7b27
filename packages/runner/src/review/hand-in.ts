// The hand-in that a task's diff, preview and accept all refer to.
import { isClosed, seemsUnmerged, type HandIn, type Task } from '@vibe/core/internal';
import { fetchHandIns, gitOrNull } from '@vibe/git';
import type { Machine } from '../machine.ts';

/** A task's hand-in, and whether it has work that this clone lacks. */
export interface FoundHandIn {
  /** Null outside git, and for work that is `missing` and was never frozen. */
  handIn: HandIn | null;
  missing: boolean;
}

/** What an accept merged for a task that recorded no hand-in. */
async function handInOfMerge(
  { root }: Pick<Machine, 'root'>,
  { merge, branch }: Task,
): Promise<HandIn | null> {
  const baseCommit = merge && (await gitOrNull(root, ['merge-base', merge.from, merge.commit]));
  if (!baseCommit) return null;
  const { commit, base } = merge;
  return { commit, tree: commit, base, baseCommit, branch, flags: [] };
}

/** Whether this clone has a hand-in's change. With `fetches`, it is asked of the remote if not. */
export async function hasHandIn(
  machine: Pick<Machine, 'git' | 'root'>,
  id: string,
  handIn: HandIn,
  fetches: boolean,
) {
  const work = machine.git?.work;
  if (!handIn.commit || (await work?.restore(id, handIn))) return true;
  if (!work || !fetches) return false;
  await fetchHandIns(machine.root, id);
  return work.restore(id, handIn);
}

/**
 * The hand-in of a task in review or done. For any other task, and for one that reached review where git
 * could not be asked, it is the hand-in that its work would make now.
 */
export async function handInOf(
  machine: Machine,
  task: Task,
  { fetches = false } = {},
): Promise<FoundHandIn> {
  const { id, status, handIn: recorded } = task;
  const isOver = status === 'review' || isClosed(status);
  if (!machine.git) return { handIn: null, missing: Boolean(recorded?.commit) };
  const asRecorded = async (handIn: HandIn): Promise<FoundHandIn> => ({
    handIn,
    missing: !(await hasHandIn(machine, id, handIn, fetches)),
  });
  if (recorded && (status === 'review' || status === 'done')) return asRecorded(recorded);
  const merged = await handInOfMerge(machine, task);
  if (merged) return { handIn: merged, missing: false };

  const until = isOver
    ? task.movedAt
    : status === 'in-progress' || task.workSince
      ? undefined
      : task.createdAt;
  const { run } = task;
  // A run that began before tasks recorded their start still knows it.
  const began =
    run?.mode === 'worktree' && !task.startCommit && (await machine.board.as().getRun({ id })).run;
  const startCommit = began && !began.continues ? began.base : task.startCommit;
  const query = { lenient: true, until, checks: machine.config().checks };
  const work = await machine.git.findWork({ ...task, startCommit }, query);
  if (work) return { handIn: work.handIn, missing: false };
  return recorded ? asRecorded(recorded) : { handIn: null, missing: seemsUnmerged(task) };
}
