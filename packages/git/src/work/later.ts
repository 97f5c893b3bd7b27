// Finds what has become of a task's work since it was handed in.
import type { LaterWork, SinceHandIn } from '@vibe/board/internal';
import { changeOfHandIn, changeToLand, type HandIn } from '@vibe/core/internal';
import { pathText, type Trees } from '../trees.ts';
import { candidateOf, claimedCheckout, placeOf, placeOfBranch } from './candidates.ts';
import { excluding, notIn, type WorkContext } from './context.ts';
import { measure } from './measure.ts';

const MOST_COMMITS = 50;
const MOST_FILES = 200;

/** The files and commits that the place of a hand-in has beyond it. Null if there are none. */
async function laterWorkOf(context: WorkContext, handIn: HandIn): Promise<LaterWork | null> {
  const { trees, handedIn } = context;
  const place = placeOfBranch(context, handIn.branch) ?? placeOf(claimedCheckout(context));
  if (!place) return null;
  // A branch whose worktree is gone has lost only what was uncommitted, and has gained nothing.
  if (!place.checkout && (await notIn(trees, [place.head], [handIn.commit])).length === 0)
    return null;
  const now = await measure(context, candidateOf(place, 'own'), []);
  if (now.tree === handIn.tree) return null;

  const files: string[] = [];
  for (const [file, { before, after }] of now.own) {
    const earlier = handedIn.get(file);
    if (earlier?.after === after) continue;
    const expected = earlier && (await trees.apply(earlier, before));
    if (!expected?.clean || expected.entry !== after) files.push(pathText(file));
  }
  // A change that has been taken back is newer work too, unless the checkout has only been switched.
  const isSameBranch = place.branch === (handIn.branch ?? handIn.base);
  const takenBack =
    isSameBranch && handIn.commit ? await trees.changes(handIn.commit, now.tree) : [];
  for (const [file, { after }] of takenBack)
    if (!now.own.has(file) && handedIn.get(file)?.before === after) files.push(pathText(file));
  if (files.length === 0) return null;

  const shas = await trees.revList([now.head, ...excluding([now.fork, handIn.commit])]);
  const later = shas.filter((sha) => now.ownCommits.includes(sha)).slice(0, MOST_COMMITS);
  const log = ['log', '--no-walk=unsorted', '--no-show-signature', '--format=%H %s'];
  const lines = later.length > 0 ? (await trees.git([...log, ...later])).split('\n') : [];
  return {
    files: files.slice(0, MOST_FILES),
    commits: lines.toReversed().map((line) => {
      const [sha = '', ...words] = line.split(' ');
      return { sha, message: words.join(' ') };
    }),
  };
}

/** Whether the work that was committed straight to the base has all been undone in the commit `tip`. */
export async function wasReverted(trees: Trees, handIn: HandIn, tip: string): Promise<boolean> {
  const whole = changeOfHandIn(handIn);
  if (!whole || !handIn.onBase) return false;
  const undoing = { from: handIn.onBase.restFrom ?? whole.to, to: whole.from };
  const undoes = async () =>
    (await trees.changes(undoing.from, undoing.to)).size > 0 && trees.hasChange(tip, undoing);
  // A clone that lacks these commits can't tell.
  return undoes().catch(() => false);
}

/** The task's commits that its base has now. Work may have been committed or merged there since the hand-in. */
async function onBaseNow(context: WorkContext, handIn: HandIn): Promise<string[]> {
  const { trees, marked, baseTips, handedIn } = context;
  const [tip] = baseTips;
  if (tip && (await wasReverted(trees, handIn, tip))) return [];
  const recorded = handIn.onBase?.commits ?? [];
  // A clone that lacks such a commit can't tell, and takes the hand-in's word.
  const takenOff = await notIn(trees, recorded, baseTips);
  const commits = new Set([...recorded.filter((sha) => !takenOff.includes(sha)), ...marked.onBase]);
  const change = changeToLand(handIn);
  if (commits.size > 0 || !change || !tip || !(await trees.hasChange(tip, change)))
    return [...commits];
  const files = [...handedIn.keys()]
    .slice(0, MOST_COMMITS)
    .map((file) => `:(literal)${pathText(file)}`);
  return (await trees.git(['rev-list', '-1', tip, '--', ...files])).split('\n').filter(Boolean);
}

/** Compares a hand-in with the task's work and its base as they are now. */
export async function sinceHandIn(context: WorkContext, handIn: HandIn): Promise<SinceHandIn> {
  return { later: await laterWorkOf(context, handIn), onBase: await onBaseNow(context, handIn) };
}
