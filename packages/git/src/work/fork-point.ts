// Finds where a task's own commits begin.
import { commitToRework } from '@vibe/core/internal';
import type { TreeChange } from '../trees.ts';
import type { Place } from './candidates.ts';
import { excluding, notIn, type WorkContext } from './context.ts';

/** A place's history, split into what is the task's and what came before. */
export interface ForkPoint {
  /** The last commit that is not the task's. Null if its commits begin a history of their own. */
  fork: string | null;
  ownCommits: string[];
  /** What other histories that were merged in have changed, beyond `fork`. */
  mergedIn: TreeChange[];
}

/** The commits that were there before the task began. All of a branch that the task names is its own. */
function earlierCommits(
  { task, record }: WorkContext,
  { branch }: Place,
): (string | null | undefined)[] {
  const start = record?.resumedSince ? undefined : record?.periods[0]?.from;
  const isNamed = branch !== null && branch === task.branch;
  return [
    task.startCommit,
    task.handIn?.baseCommit,
    isNamed && start?.branch === branch ? null : start?.head,
    ...(isNamed || !start ? [] : (record?.tips ?? [])),
  ];
}

/**
 * Splits a place's history. What has landed is known by the record of it, and not only by the base's
 * history, as it may have been squashed.
 */
export async function forkPointOf(context: WorkContext, place: Place): Promise<ForkPoint> {
  const { trees, task, refs, baseTips, marked } = context;
  const landed = excluding([...baseTips, ...refs.landed, ...(task.landed ?? [])]);
  const walk = (earlier: (string | null | undefined)[]): Promise<string[]> =>
    trees.revList([place.head, ...landed, ...excluding(earlier)], ['--boundary']);
  let listed = await walk(earlierCommits(context, place));

  // A commit that is known to be the task's is never taken for an earlier one.
  const reworked = commitToRework(task);
  const missed = [reworked ?? [], marked.unmerged].flat().filter((sha) => !listed.includes(sha));
  const history = missed.length > 0 ? await walk([]) : [];
  const oldest = missed.find((sha) => history.includes(sha));
  if (oldest) listed = await walk([oldest === reworked ? task.handIn?.baseCommit : `${oldest}^`]);

  const ownCommits = listed.filter((line) => !line.startsWith('-'));
  if (ownCommits.length === 0) return { fork: place.head, ownCommits, mergedIn: [] };
  let boundary = listed.filter((line) => line.startsWith('-')).map((line) => line.slice(1));
  if (boundary.length > 1)
    boundary = (await trees.git(['merge-base', '--independent', ...boundary])).split('\n');
  const offBase = boundary.length > 1 ? await notIn(trees, boundary, baseTips) : [];
  const fork = boundary.find((sha) => !offBase.includes(sha)) ?? boundary[0] ?? null;
  const mergedIn: TreeChange[] = [];
  for (const other of boundary.filter((sha) => sha !== fork)) {
    const shared = await trees.git(['merge-base', fork ?? other, other]).catch(() => trees.empty());
    mergedIn.push(await trees.changes(shared, other));
  }
  return { fork, ownCommits, mergedIn };
}
