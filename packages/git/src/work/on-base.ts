// Finds a task's commits that were made straight on its base.
import { logTaskCommits } from '../marked-commits.ts';
import { pathBytes, type TreeChange } from '../trees.ts';
import type { Place } from './candidates.ts';
import { excluding, type WorkContext } from './context.ts';
import { commitsMadeIn } from './survey.ts';

/** More than any task commits, and few enough to compare one by one. */
const MOST_COMMITS = 200;

/** A commit with what it changed. */
export interface CommitChange {
  sha: string;
  parent: string | undefined;
  change: TreeChange;
}

/** The commits that name no task, and were made in a checkout and reached the base while the task was held. */
async function madeWhileHeld(context: WorkContext, { checkout }: Place): Promise<string[]> {
  const { record, trees, task, refs, base } = context;
  const baseTip = refs.branches.get(base ?? '');
  if (!record || !checkout || !baseTip) return [];
  const arrived: string[] = [];
  for (const [index, { from, to }] of record.periods.entries()) {
    // An agent may go on with work that was sent back, and not claim it again.
    const goesOn = index === record.periods.length - 1 && task.status !== 'review';
    const end = (!goesOn && to?.baseTip) || baseTip;
    if (end === from.baseTip) continue;
    const range = [end, ...excluding([from.baseTip, ...record.tips])];
    arrived.push(...(await trees.revList(range, ['--no-merges', `--max-count=${MOST_COMMITS}`])));
  }
  if (arrived.length === 0) return [];
  const [made, naming] = await Promise.all([
    commitsMadeIn(checkout.folder),
    logTaskCommits(checkout.folder, ['--no-walk', ...arrived]),
  ]);
  return arrived.filter((sha) => made.has(sha) && !naming.some((commit) => commit.sha === sha));
}

/**
 * The task's commits on its base, newest first. One that does not name it is left out if it changes only
 * the board's folder, or only what `notOwn` holds: a person who commits their own drafts makes such commits.
 */
export async function commitsOnBase(
  context: WorkContext,
  place: Place,
  notOwn: readonly TreeChange[],
): Promise<CommitChange[]> {
  const { trees, marked, boardPath } = context;
  const all = [...marked.onBase.slice(-MOST_COMMITS), ...(await madeWhileHeld(context, place))];
  if (all.length === 0) return [];
  const isOwn = ([file, { after }]: [string, { after: string | null }]): boolean =>
    !file.startsWith(pathBytes(`${boardPath}/`)) &&
    !notOwn.some((change) => change.get(file)?.after === after);

  // Commits of one second have no order but that of their history.
  const ancestor = await trees.git(['merge-base', '--octopus', ...all]).catch(() => null);
  const history = await trees.revList(
    [...all, ...excluding([ancestor && `${ancestor}^`])],
    ['--topo-order', '--parents'],
  );
  const found: CommitChange[] = [];
  for (const [sha = '', parent] of history.map((line) => line.split(' '))) {
    if (!all.includes(sha)) continue;
    const change = await trees.changes(parent ?? (await trees.empty()), sha);
    if (marked.onBase.includes(sha) ? change.size > 0 : [...change].some(isOwn))
      found.push({ sha, parent, change });
  }
  return found;
}
