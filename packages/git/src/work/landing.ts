// Moves a checkout to a merge when its files hold the merged work already, uncommitted.
import fs from 'node:fs';
import path from 'node:path';
import { fastForward } from '../merge.ts';
import { git, isLockFileHeld, retrying } from '../run.ts';
import { indexInfo, pathText, sideOf, type Entry, type TreeChange, type Trees } from '../trees.ts';
import type { CheckoutInfo } from './survey.ts';

/** How the uncommitted files of a checkout stand to a merge that changes them. */
export interface Overlap {
  /** The files that have the merge's change already, and stay as they are. */
  kept: TreeChange;
  /** The files that hold just an earlier round of the work, and are replaced. */
  replaced: TreeChange;
  /** The files that the merge would overwrite. */
  blocked: string[];
  /** How many files the merge changes in all. */
  total: number;
}

/** What {@link overlapWith} should know of the work that is merged. */
export interface MergedWork {
  /** Whether it was done in this very checkout, so that a clash is a later edit on top of it. */
  wasDoneHere: boolean;
  /** The commits of its earlier rounds. */
  earlierRounds: readonly string[];
}

/** Compares a checkout that is at `from` with the merge that would take it to `to`. */
export async function overlapWith(
  trees: Trees,
  { location }: CheckoutInfo,
  { from, to }: { from: string; to: string },
  { wasDoneHere, earlierRounds }: MergedWork,
): Promise<Overlap> {
  const files = await trees.ofCheckout(location);
  const [merged, uncommitted, ...sinceRounds] = await Promise.all([
    trees.changes(from, to),
    trees.changes(from, files),
    ...earlierRounds.map((commit) => trees.changes(commit, files)),
  ]);
  const overlap: Overlap = {
    kept: new Map(),
    replaced: new Map(),
    blocked: [],
    total: merged.size,
  };
  for (const [file, change] of merged) {
    const inCheckout = uncommitted.get(file);
    if (!inCheckout) continue;
    const { entry, clean } = await trees.apply(change, inCheckout.after);
    if (clean ? entry === inCheckout.after : wasDoneHere) overlap.kept.set(file, change);
    else if (sinceRounds.some((since) => !since.has(file))) overlap.replaced.set(file, change);
    else overlap.blocked.push(pathText(file));
  }
  return overlap;
}

/** Moves the branch that a checkout has forward to a commit. If git refuses, what was staged stays staged. */
export async function landInCheckout(
  trees: Trees,
  { folder, branch, head }: CheckoutInfo,
  commit: string,
  { kept, replaced, total }: Overlap,
): Promise<void> {
  const stage = (entries: ReadonlyMap<string, Entry>): Promise<string> =>
    retrying(8, isLockFileHeld, () =>
      git(folder, ['update-index', '-z', '--index-info'], { input: indexInfo(entries, commit) }),
    );
  const overlapping = new Map([...kept, ...replaced]);
  if (overlapping.size === 0) return fastForward(folder, branch ?? '', commit, folder);

  const staged = await trees.changes(head ?? commit, await git(folder, ['write-tree']));
  // Git leaves alone a file that is staged just as the merge has it.
  await stage(sideOf(overlapping, 'after'));
  // Git's merge refuses to drop a file that has been untracked and is still there. No file has to change here.
  const keepsUntracked =
    kept.size === total &&
    [...kept].some(
      ([file, { after }]) => !after && fs.existsSync(path.join(folder, pathText(file))),
    );
  try {
    if (keepsUntracked) await git(folder, ['update-ref', 'HEAD', commit, head ?? '']);
    else await fastForward(folder, branch ?? '', commit, folder);
  } catch (error) {
    const earlier = [...overlapping].map(
      ([file, { before }]) => [file, (staged.get(file) ?? { after: before }).after] as const,
    );
    await stage(new Map(earlier));
    throw error;
  }
  for (const [file, { after }] of replaced) {
    if (after === null) fs.rmSync(path.join(folder, pathText(file)), { force: true });
    else await git(folder, ['checkout-index', '--force', '--', pathText(file)]);
  }
}
