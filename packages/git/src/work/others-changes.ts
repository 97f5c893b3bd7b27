// Finds the changes in a checkout that are a person's or another task's.
import fs from 'node:fs';
import path from 'node:path';
import { periodsOfOthers } from '@vibe/core/internal';
import { GitFailure } from '../run.ts';
import { pathBytes, type TreeChange } from '../trees.ts';
import type { CheckoutState } from './claim-log.ts';
import type { WorkContext } from './context.ts';
import { isVibeWorktree, type CheckoutInfo } from './survey.ts';

/** The changes in a checkout that are not a task's. */
export interface OthersChanges {
  /** What was uncommitted when the task was claimed. */
  atClaim: TreeChange;
  /** What changed while other tasks were held there and this one was not, oldest first. */
  ofOtherTasks: TreeChange[];
  /** The uncommitted files that are someone else's as a whole. */
  wholeFiles: TreeChange;
}

/** When a file last changed or, if it is gone, when the nearest folder above it did. */
function changedAt(file: string): number {
  try {
    return fs.lstatSync(Buffer.from(file, 'latin1')).ctimeMs;
  } catch {
    return changedAt(path.dirname(file));
  }
}

/** The times between which an uncommitted file must have changed to be the task's, where no record tells. */
function workingTime(
  { task, record, until }: WorkContext,
  checkout: CheckoutInfo,
): [number, number] {
  const since = record?.resumedSince ?? record?.periods[0]?.from.at;
  const isOnOwnBranch = checkout.branch === task.branch && task.branch !== task.base;
  return [
    since ?? Date.parse(task.workSince ?? task.createdAt),
    until && !isOnOwnBranch ? Date.parse(until) : Infinity,
  ];
}

/** Finds the changes in a checkout that are not the task's. `tree` has its files as they are now, and `uncommitted` what differs from HEAD. */
export async function othersChangesIn(
  context: WorkContext,
  checkout: CheckoutInfo,
  tree: string,
  uncommitted: TreeChange,
): Promise<OthersChanges> {
  const { trees, task, boardPath, otherRecords } = context;
  const record = context.record?.checkout === checkout.id ? context.record : undefined;
  const isOwnWorktree = task.id !== '' && isVibeWorktree(checkout.folder, task.id);
  const between = (from: string, to: string): Promise<TreeChange> =>
    // Git may have pruned what an old record names. More is then shown as the task's, and never less.
    trees.changes(from, to).catch((error: unknown) => {
      if (error instanceof GitFailure) return new Map();
      throw error;
    });

  const start = record?.resumedSince ? undefined : record?.periods[0]?.from;
  const atClaim: TreeChange =
    start && !isOwnWorktree
      ? await between(start.head ?? (await trees.empty()), start.files)
      : new Map();

  // Work that was handed in before this claim began is not a draft that the claim found there.
  if (start && task.handIn && Date.parse(task.handIn.at) < start.at)
    for (const file of context.handedIn.keys()) atClaim.delete(file);

  const now = { at: Infinity, files: tree };
  const never = { at: 0, files: tree };
  const own = [...(start ? [] : [{ from: never, to: never }]), ...(record?.periods ?? [])];
  const others = otherRecords.flatMap((other) =>
    other.checkout === checkout.id ? other.periods : [],
  );
  const ofOtherTasks: TreeChange[] = [];
  for (const { from, to } of periodsOfOthers<Pick<CheckoutState, 'at' | 'files'>>(own, others, now))
    ofOtherTasks.push(await between(from.files, to.files));

  const [since, until] = workingTime(context, checkout);
  const isOthers = (file: string): boolean => {
    // The settings in a person's checkout are the person's, whoever edited them.
    if (file === pathBytes(`${boardPath}/config.json`)) return true;
    // A run that merges nothing keeps its documents here.
    if (task.handIn?.commit === null && file.startsWith(pathBytes(`${boardPath}/docs/${task.id}/`)))
      return true;
    if (start) return false;
    if (file.startsWith(pathBytes(`${boardPath}/.`))) return true;
    if (context.takesOlderChanges) return false;
    const changeTime = changedAt(path.join(pathBytes(checkout.folder), file));
    return changeTime <= since || changeTime > until;
  };
  const wholeFiles = new Map(
    isOwnWorktree ? [] : [...uncommitted].filter(([file]) => isOthers(file)),
  );
  return { atClaim, ofOtherTasks, wholeFiles };
}
