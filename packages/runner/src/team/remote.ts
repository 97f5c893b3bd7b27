// A team's clones hand each other branches through their git remote.
import { Refusal, type Merge, type Run } from '@vibe/core';
import {
  commitAt,
  contains,
  fastForward,
  git,
  GitFailure,
  gitOrNull,
  localTip,
  pushedCopy,
  remoteOf,
  retrying,
  worktreesByBranch,
} from '@vibe/git';
import type { Machine } from '../machine.ts';

const lostLock = ({ message }: GitFailure): boolean => /\.lock|cannot lock ref/.test(message);

/**
 * Fetches, and moves these local branches forward to the remote's where that drops nothing. Gives
 * those that have commits which the remote lacks.
 */
export async function catchUp(
  { root }: Machine,
  names: (string | null | undefined)[],
): Promise<string[]> {
  const [branches, ahead] = [[...new Set(names.flatMap((name) => name ?? []))], [] as string[]];
  const remote = await remoteOf(root, branches[0] ?? 'HEAD');
  if (!remote) return [];
  // A clone of one branch would fetch no other.
  const all = `+refs/heads/*:refs/remotes/${remote}/*`;
  await retrying(5, lostLock, () =>
    git(root, ['fetch', '--quiet', '--prune', '--no-write-fetch-head', '--', remote, all]),
  );
  for (const name of branches) {
    const [theirs, ours] = [
      await commitAt(root, `refs/remotes/${remote}/${name}`),
      await localTip(root, name),
    ];
    if (!theirs || theirs === ours) continue;
    if (ours && !(await contains(root, theirs, ours))) ahead.push(name);
    else await fastForward(root, name, theirs, (await worktreesByBranch(root)).get(name));
  }
  return ahead;
}

/** Brings a task's branch and base up to date for a merge that is to be pushed. */
export async function catchUpToMerge(
  machine: Machine,
  base: string | null,
  branch: string | null,
): Promise<void> {
  if (!base || !(await catchUp(machine, [base, branch])).includes(base)) return;
  const cause = `${base} in ${machine.root} has commits that the remote lacks, and they would be pushed with the merge.`;
  throw new Refusal('MERGE_FAILED', cause, 'Push them or move them to a branch, and accept again.');
}

/** Pushes a commit as a branch. It is never forced. */
export async function pushAs({ root }: Machine, commit: string, branch: string): Promise<void> {
  const remote = await remoteOf(root, branch);
  if (remote) await git(root, ['push', '--quiet', '--', remote, `${commit}:refs/heads/${branch}`]);
}

/** Pushes a merge. False if the remote's base has moved since it was made. */
export async function pushMerge(machine: Machine, { base, commit, from }: Merge): Promise<boolean> {
  try {
    await pushAs(machine, commit, base);
    return true;
  } catch (error) {
    await catchUp(machine, [base]);
    if (error instanceof GitFailure && (await localTip(machine.root, base)) !== from) return false;
    throw error;
  }
}

/** Deletes the remote's copy of a branch that Vibe named, if it is still at `tip`. */
export async function dropPushed({ root }: Machine, branch: string, tip: string): Promise<void> {
  const [remote, ref] = [await remoteOf(root, branch), `refs/heads/${branch}`];
  if (remote && branch.startsWith('vibe/'))
    await gitOrNull(root, [
      'push',
      '--quiet',
      `--force-with-lease=${ref}:${tip}`,
      '--',
      remote,
      `:${ref}`,
    ]);
}

/**
 * Online, brings the tasks' branches up to date, as another clone may have worked on them. Of those
 * that are checked out only `own` is moved. Work goes on without it if the remote can't be reached.
 */
export async function fetchWork(machine: Machine, own?: string | null): Promise<void> {
  if (!machine.team || !machine.repo) return;
  const listed = await git(machine.root, [
    'for-each-ref',
    '--format=%(refname:lstrip=2)',
    'refs/heads/vibe/',
  ]);
  const held = await worktreesByBranch(machine.root);
  await catchUp(machine, [
    own,
    ...listed.split('\n').filter((name) => name && !held.has(name)),
  ]).catch(() => {});
}

/** Refuses to go on with a run while a step that counts as finished is only in another clone. */
export async function checkStepsHere(
  { root }: Machine,
  { branch, steps, since }: Run,
): Promise<void> {
  const last = steps.slice(since).findLast(({ unpushed }) => unpushed);
  if (!branch || !last?.unpushed) return;
  const tip = (await localTip(root, branch)) ?? (await pushedCopy(root, branch));
  if (tip && (await contains(root, tip, last.unpushed))) return;
  throw new Refusal(
    'GIT_SYNC_FAILED',
    `The work of its step ${last.role} could not be pushed, and is only in the clone that did it.`,
    `There, run git push origin ${last.unpushed}:refs/heads/${branch}. Or resume with --from start.`,
  );
}
