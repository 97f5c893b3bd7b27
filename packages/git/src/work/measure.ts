// Works out what a task has changed in one place.
import type { WorkPlace } from '@vibe/core/internal';
import { pathText, type EntryChange, type TreeChange } from '../trees.ts';
import type { Candidate } from './candidates.ts';
import type { WorkContext } from './context.ts';
import { forkPointOf } from './fork-point.ts';
import { commitsOnBase, type CommitChange } from './on-base.ts';
import { othersChangesIn, type OthersChanges } from './others-changes.ts';

/** A place with the task's share of what has changed in it. */
export interface Measured extends Candidate, WorkPlace {
  /** Its files without the board's data, and how they differ from its HEAD. */
  tree: string;
  uncommitted: TreeChange;
  /** The commit, or the empty tree, that the task's commits start from. */
  fork: string;
  forkIsCommit: boolean;
  ownCommits: string[];
  /** All that differs from `fork`, and the task's part of that, from what others had made of each file. */
  sinceFork: TreeChange;
  own: TreeChange;
  /** The files in which the task's change can't be told from a person's earlier one, and so includes it. */
  entangled: string[];
  onBase: CommitChange[];
}

const NO_OTHERS: OthersChanges = { atClaim: new Map(), ofOtherTasks: [], wholeFiles: new Map() };

/** A file as others left it: as at the fork, with those of their changes that it still has. */
async function withOthersChanges(
  { trees }: WorkContext,
  { before, after }: EntryChange,
  changes: readonly EntryChange[],
): Promise<string | null> {
  let entry = before;
  for (const change of changes) {
    // A later change of theirs may have hidden this one, and then builds on it.
    const wasUndone =
      change === changes.at(-1) &&
      (await trees.has({ before: change.after, after: change.before }, after));
    if (!wasUndone) ({ entry } = await trees.apply(change, entry));
  }
  return entry;
}

/** Whether all that a task has changed is new, uncommitted Markdown files that it has attached as its report. */
async function isJustReports(
  { trees, task }: WorkContext,
  own: TreeChange,
  uncommitted: TreeChange,
  adopted: readonly string[],
): Promise<boolean> {
  for (const [file, { after }] of own) {
    const isNewText = /\.md$/i.test(file) && uncommitted.get(file)?.before === null;
    if (!isNewText || task.attachments.length === 0 || adopted.includes(pathText(file)))
      return false;
    // Loaded on first use, as it takes a short command a few milliseconds.
    const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
    const stored = `${hash.update(await trees.read(after)).digest('hex')}.md`;
    if (!task.attachments.some((attachment) => attachment.file === stored)) return false;
  }
  return true;
}

/** The files of a place, without the board's data. */
export function treeOf(
  { trees, repo }: WorkContext,
  { checkout, head }: Candidate,
): Promise<string> {
  return checkout ? trees.ofCheckout(checkout.location) : trees.ofCommit(repo, head);
}

/** Works out the task's share of the changes in a checkout or branch. `adopted` are files that were declared to be the task's, whenever they changed. */
export async function measure(
  context: WorkContext,
  place: Candidate,
  adopted: readonly string[],
): Promise<Measured> {
  const { trees, otherRecords } = context;
  const { checkout, head } = place;
  const [tree, forked] = await Promise.all([treeOf(context, place), forkPointOf(context, place)]);
  const fork = forked.fork ?? (await trees.empty());
  const [uncommitted, sinceFork] = await Promise.all([
    trees.changes(head, tree),
    trees.changes(fork, tree),
  ]);
  const others = checkout ? await othersChangesIn(context, checkout, tree, uncommitted) : NO_OTHERS;
  const notOwn = [...forked.mergedIn, others.atClaim, ...others.ofOtherTasks];
  const awaitsReview = new Set(
    otherRecords.flatMap((other) => (other.closedAt ? [] : other.handedIn)),
  );

  const own: TreeChange = new Map();
  const entangled: string[] = [];
  for (const [file, whole] of sinceFork) {
    const before = await withOthersChanges(
      context,
      whole,
      [...notOwn, others.wholeFiles].flatMap((change) => change.get(file) ?? []),
    );
    const isOthers = before === whole.after || others.wholeFiles.get(file)?.before === whole.before;
    if (isOthers) {
      if (adopted.includes(pathText(file)) || context.handedIn.has(file)) own.set(file, whole);
      continue;
    }
    const part = { before, after: whole.after };
    // What builds on another task's hand-in waits for that. A person's draft has no review to wait for.
    const buildsOnDraft =
      others.atClaim.has(file) &&
      !awaitsReview.has(pathText(file)) &&
      !(await trees.apply(part, whole.before)).clean;
    if (buildsOnDraft) entangled.push(pathText(file));
    own.set(file, buildsOnDraft ? whole : part);
  }

  if (await isJustReports(context, own, uncommitted, adopted)) own.clear();

  const onBase = await commitsOnBase(context, place, notOwn);
  return {
    ...place,
    isMainCheckout: checkout !== undefined && checkout.folder === context.repo.main,
    holds: own.size > 0 ? 'unmerged' : onBase.length > 0 ? 'on-base' : 'nothing',
    tree,
    uncommitted,
    fork,
    forkIsCommit: forked.fork !== null,
    ownCommits: forked.ownCommits,
    sinceFork,
    own,
    entangled,
    onBase,
  };
}

/** Whether one place has all the work that another has. */
export function includes(larger: Measured, smaller: Measured): boolean {
  const isCommitted = ![...smaller.own.keys()].some((file) => smaller.uncommitted.has(file));
  return (
    (isCommitted && larger.ownCommits.includes(smaller.head)) ||
    [...smaller.own].every(([file, { after }]) => larger.own.get(file)?.after === after)
  );
}
