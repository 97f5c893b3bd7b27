// Makes the merge of a hand-in's change, checks it, and moves the base to it.
import type { TaskDetail } from '@vibe/board/internal';
import {
  abbreviateList,
  changeOfHandIn,
  changeToLand,
  handInCheckStatuses,
  describeBlames,
  inputTerm,
  overallState,
  Refusal,
  remedyOf,
  subjectOf,
  type CheckResult,
  type CommitRange,
  type HandIn,
  type Merge,
  type Remedy,
} from '@vibe/core/internal';
import {
  applyCommit,
  contains,
  fastForward,
  filesWithNewMarkers,
  git,
  GitFailure,
  handInRefs,
  landInCheckout,
  NO_HOOKS,
  overlapWith,
  readCheckouts,
  sideOf,
  wasReverted,
  type CheckoutInfo,
  type Overlap,
  type TaskWork,
  type Trees,
} from '@vibe/git';
import { blameRedChecks } from '../checks/base-checks.ts';
import { CleanPasses } from '../checks/clean-passes.ts';
import { readLog, SHOWN_CHARACTERS } from '../checks/logs.ts';
import { progressReporter, runChecks, verdictOf } from '../checks/run-checks.ts';
import type { Machine } from '../machine.ts';
import type { ProcessOptions } from '../process/supervise.ts';
import { projectIn } from '../run/workspace.ts';
import { prepareCheckout } from '../worktree/prepare.ts';
import { inScratchWorktree } from '../worktree/scratch-worktree.ts';
import { LandingHistory } from './history.ts';

/** A hand-in on its way to a branch. */
export interface Landing {
  machine: Machine;
  work: TaskWork;
  task: TaskDetail;
  handIn: HandIn;
  /** The branch that the hand-in is merged into. `baseTip` is its commit. */
  base: string;
  baseTip: string;
}

/** How to try a merge. `lock` is the one that the caller holds. */
interface MergeOptions extends Pick<ProcessOptions, 'processTag' | 'signal'> {
  lock: string;
  squash: boolean;
  checked: boolean;
  /** Whether the base's checkout in this clone will have to take the merge. */
  landsHere: boolean;
}

/** A change to merge. With `isInHistory`, the branch has some of its commits, and has reverted them. */
export type MissingChange = CommitRange & { isInHistory?: boolean };

/** What a branch that stands at `tip` still lacks of a hand-in. Null if it has it all. */
export async function changeFor(
  { machine: { root }, work, handIn }: Landing,
  tip: string,
): Promise<MissingChange | null> {
  let hasOwnCommits = true;
  for (const commit of handIn.onBase?.commits ?? [])
    hasOwnCommits &&= await contains(root, tip, commit);
  const whole = changeOfHandIn(handIn);
  const isReverted =
    hasOwnCommits &&
    handIn.onBase &&
    (await work.withTrees('temporary', (trees) => wasReverted(trees, handIn, tip)));
  if (whole && isReverted) return { ...whole, isInHistory: true };
  const change = hasOwnCommits ? changeToLand(handIn) : whole;
  return change && !(await contains(root, tip, change.to)) ? change : null;
}

const updateOffer = ({ task, base }: Landing): Remedy => {
  const update = {
    cli: `vibe review ${task.id} --update`,
    rest: `POST /api/tasks/${task.id}/update-branch`,
    board: 'the button on the task',
  };
  return remedyOf`Have an agent update the work from ${base} with ${update}`;
};

function refuseConflict(landing: Landing, cause: string, files: string[]): never {
  const buildsOnOthers = files.some((file) => landing.handIn.leftOut?.includes(file));
  const first = buildsOnOthers
    ? 'The work builds on changes that are not merged yet, so accept the task that made those first. '
    : '';
  const message = `${cause} in ${abbreviateList(files)}, so nothing was merged.`;
  const remedy = remedyOf`${first}${updateOffer(landing)}, or do that yourself and hand it in again.`;
  throw new Refusal('MERGE_CONFLICT', message, remedy, { files, canUpdate: true });
}

/** Refuses a change that adds conflict markers to a file. */
async function refuseMarkers(landing: Landing, before: string, after: string): Promise<void> {
  const marked = await filesWithNewMarkers(landing.work.repo.worktree, before, after);
  if (marked.length > 0) refuseConflict(landing, 'The work still has conflict markers', marked);
}

/**
 * The checkout that has the base, if any, and how its uncommitted work overlaps a merge. Refuses
 * if work would be lost.
 */
async function overlapOf(
  landing: Landing,
  trees: Trees,
  { from, commit, tip }: Merge,
): Promise<{ holder: CheckoutInfo; overlap: Overlap } | null> {
  const { work, task, handIn, base } = landing;
  const holder = (await readCheckouts(work.repo, '')).find(({ branch }) => branch === base);
  if (!holder) return null;
  const claimedIn = work.log.read(task.id)?.checkout ?? holder.id;
  const rounds = [
    'for-each-ref',
    '--format=%(objectname)',
    `--merged=${tip}`,
    `--no-merged=${from}`,
  ];
  const isAllOwn = handIn.baseCommit && (await contains(holder.folder, from, handIn.baseCommit));
  const earlier = isAllOwn ? await trees.git([...rounds, handInRefs(task.id)]) : '';
  const overlap = await overlapWith(
    trees,
    holder,
    { from, to: commit },
    {
      wasDoneHere: handIn.branch === null && claimedIn === holder.id,
      earlierRounds: earlier.split('\n').filter(Boolean),
    },
  );
  const files = overlap.blocked;
  if (files.length === 0) return { holder, overlap };
  const cause = `The merge would overwrite uncommitted work in the checkout of ${base}, so nothing was merged: ${abbreviateList(files)}.`;
  const remedy = remedyOf`Commit or stash it, and accept again. ${updateOffer(landing)} if the two then conflict.`;
  throw new Refusal('MERGE_OVERLAP', cause, remedy, { files, canUpdate: true });
}

async function checkMerged(
  landing: Landing,
  processOptions: ProcessOptions,
  passes: CleanPasses,
): Promise<CheckResult[]> {
  const { machine, base } = landing;
  const { checks = {} } = machine.config();
  const reportProgress = progressReporter(machine, 'accept');
  const prepared = await prepareCheckout(machine, {
    processOptions,
    reportProgress,
    base: landing.baseTip,
  });
  const { results, changed } = await runChecks(
    machine,
    checks,
    prepared.processOptions,
    reportProgress,
  );
  const red = results.filter(({ exitCode }) => exitCode !== 0);
  if (red.length > 0) {
    const request = { ...processOptions, base: landing.baseTip, inPlace: false, reportProgress };
    const { causes, remedy } = describeBlames(await blameRedChecks(machine, red, request));
    const isUnmoved = !causes && landing.handIn.baseCommit === landing.baseTip;
    const hint = `As ${base} has not moved, the work may depend on ignored files in its own worktree.`;
    const waive = inputTerm('--waive-checks "<why>"', 'waiveChecks');
    throw new Refusal(
      'MERGE_CHECKS_FAILED',
      `With the work merged into ${base}, ${red.map(verdictOf).join(', and ')}, so nothing was merged. ${isUnmoved ? hint : causes}`.trim(),
      remedy
        ? remedyOf`${remedy} Then accept again, or merge anyway with ${waive}.`
        : remedyOf`${updateOffer(landing)}, or merge anyway with ${waive}.`,
      {
        canUpdate: !remedy,
        checks: red.map(({ name, log }) => ({
          name,
          log,
          output: readLog(machine, log ?? '', SHOWN_CHARACTERS),
        })),
      },
    );
  }
  if (changed.length > 0) {
    const cause = `The checks don't count, as these files changed while they ran: ${abbreviateList(changed)}. Nothing was merged.`;
    const remedy = 'If a check writes them, add them to .gitignore.';
    throw new Refusal('MERGE_CHECKS_FAILED', cause, remedy, { files: changed });
  }
  await passes.record({ results, changed });
  return results.map((result) => ({ ...result, branch: base }));
}

/** Whether work in place merges to the very tree on which its checks were green, in the person's own checkout. */
function wasCheckedInPlace({ machine, task: { handIn, checks } }: Landing, tree: string): boolean {
  return (
    handIn?.branch === null &&
    handIn.tree === tree &&
    overallState(handInCheckStatuses({ handIn, checks }, machine.config())) === 'green'
  );
}

/** Runs `work` in a worktree that has a commit's files and nothing else. */
type InWorktree = <T>(commit: string, work: (folder: string) => Promise<T>) => Promise<T>;

/** The green results of the checks on a merge's tree, if they are known, and the record in which to note new ones. */
async function knownResultsOn(
  landing: Landing,
  commit: string,
): Promise<{ known?: CheckResult[]; passes: CleanPasses }> {
  const { machine, work, task, base } = landing;
  const [tree, passes] = await Promise.all([
    work.withTrees('temporary', (trees) => trees.ofCommit(work.repo, commit)),
    CleanPasses.open(machine, work.repo),
  ]);
  if (wasCheckedInPlace(landing, tree))
    return { passes, known: task.handIn?.checks.map(({ at: _at, ...result }) => result) };
  const passed = passes.find(tree, machine.config().checks ?? {});
  const note = 'The checks have already passed on these files in a clean worktree.';
  if (passed) progressReporter(machine, 'accept')('note', note);
  return { passes, known: passed?.map((result) => ({ ...result, branch: base })) };
}

/**
 * Applies a change to the base where nobody sees it, and refuses unless the result is fit to land. Only
 * the change is applied, so nothing else comes in with the work's history, which is kept only as far as it
 * holds nothing else and meets the repo's rules. There is no `merge` if the base has all of the change already.
 */
export async function tryMerge(
  landing: Landing,
  change: MissingChange,
  { lock, squash, checked, landsHere, ...processOptions }: MergeOptions,
): Promise<{ merge?: Merge; checks?: CheckResult[] }> {
  const { machine, work, task, base, baseTip } = landing;
  const { root } = machine;
  progressReporter(machine, 'accept')('note', `Trying the merge into ${base}.`);
  const startsOnBase = !change.isInHistory && (await contains(root, baseTip, change.from));
  // Some of the work's commits may have been merged by hand.
  const from = startsOnBase ? await git(root, ['merge-base', baseTip, change.to]) : change.from;
  const keepsHistory = startsOnBase && !squash;

  const conclude = async (tree: string, inWorktree: InWorktree) => {
    await refuseMarkers(landing, baseTip, tree);
    const history = await LandingHistory.open(landing, baseTip);
    const fit = keepsHistory && (await history.fitUpTo({ from, to: change.to }));
    const commit = fit
      ? await history.commitMerge(tree, baseTip, await history.completed(fit, change.to))
      : await history.commitChange(tree, baseTip);
    const how = keepsHistory ? 'merge' : 'squash';
    const merge: Merge = { how, base, from: baseTip, commit, tip: change.to };
    const hasChecks = checked && Object.keys(machine.config().checks ?? {}).length > 0;
    const { known, passes } = hasChecks ? await knownResultsOn(landing, commit) : {};
    // Landing looks for an overlap too. This look spares the wait for the checks, and comes before a team's push.
    if (landsHere && (!known || machine.team))
      await work.withTrees('temporary', (trees) => overlapOf(landing, trees, merge));
    if (known || !passes) return { merge, checks: known ?? [] };
    const checks = await inWorktree(commit, (folder) => {
      const inProject = { cwd: projectIn(machine, folder), env: { VIBE_TASK: task.id } };
      return checkMerged(landing, { ...processOptions, ...inProject }, passes);
    });
    return { merge, checks };
  };
  const inNewWorktree: InWorktree = (commit, run) =>
    inScratchWorktree(work.repo, lock, commit, run);

  const applied = await work.withTrees('repo', async (trees) => {
    const [own, ofBase] = await Promise.all([
      trees.changes(from, change.to),
      trees.changes(from, baseTip),
    ]);
    if (own.size === 0) return null;
    // On a base whose code has not moved there is nothing to merge, and so no worktree is needed.
    if (ofBase.size === 0) return { tree: await trees.overlay(baseTip, sideOf(own, 'after')) };
    const onlyCode = await trees.overlay(from, sideOf(own, 'after'));
    return { onlyCode: await trees.commit(onlyCode, [from], subjectOf(task)) };
  });
  if (!applied) return {};
  if (applied.tree !== undefined) return conclude(applied.tree, inNewWorktree);

  return inNewWorktree(baseTip, async (folder) => {
    const conflicts = await applyCommit(folder, applied.onlyCode);
    if (conflicts.length > 0) refuseConflict(landing, `The work conflicts with ${base}`, conflicts);
    const tree = await git(folder, ['write-tree']);
    const changed = await work.withTrees('temporary', (trees) => trees.changes(baseTip, tree));
    if (changed.size === 0) return {};
    return conclude(tree, async (commit, run) => {
      await git(folder, ['update-ref', '--no-deref', 'HEAD', commit], { config: [NO_HOOKS] });
      return run(folder);
    });
  });
}

/** Moves the base, and its checkout if it has one, to a merge. Files that hold the work already stay as they are. */
export async function land(landing: Landing, merge: Merge): Promise<void> {
  const { machine, work } = landing;
  try {
    await work.withTrees('temporary', async (trees) => {
      const held = await overlapOf(landing, trees, merge);
      await (held
        ? landInCheckout(trees, held.holder, merge.commit, held.overlap)
        : fastForward(machine.root, merge.base, merge.commit, undefined));
    });
  } catch (error) {
    if (!(error instanceof GitFailure) || !/overwritten|before you merge/.test(error.message))
      throw error;
    const remedy = 'Commit, stash or move those files, and accept again.';
    throw new Refusal('MERGE_OVERLAP', `Nothing was merged. ${error.message}`, remedy);
  }
}
