// A team's clones hand each other branches through their git remote.
import { Refusal, type HandIn, type Merge, type Run } from '@vibe/core';
import {
  commitAt,
  commitsToShare,
  contains,
  fastForward,
  git,
  GitFailure,
  gitOrNull,
  handInRefs,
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

/** Brings a base up to date for a merge that is to be pushed. */
export async function catchUpToMerge(machine: Machine, base: string): Promise<void> {
  if (!(await catchUp(machine, [base])).includes(base)) return;
  const cause = `${base} in the clone that merges has commits that the remote lacks, and they would be pushed with the merge.`;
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

/** Pushes the refs of what showing and merging a hand-in takes. */
export async function pushHandIn({ root }: Machine, id: string, handIn: HandIn): Promise<void> {
  const remote = await remoteOf(root, handIn.branch ?? handIn.base ?? 'HEAD');
  if (!remote) throw new Error('The repo has no remote.');
  const refs = commitsToShare(handIn).map((sha) => `${sha}:${handInRefs(id)}/${sha}`);
  await git(root, ['push', '--quiet', '--', remote, ...refs]);
}

/** Fetches a task's hand-ins and the branches that may have them, as far as the remote can be reached. */
export async function fetchHandIns({ root }: Machine, id: string): Promise<void> {
  const remote = await remoteOf(root, 'HEAD');
  if (!remote) return;
  const refs = [
    `+${handInRefs(id)}/*:${handInRefs(id)}/*`,
    `+refs/heads/*:refs/remotes/${remote}/*`,
  ];
  const fetch = 'fetch --quiet --no-tags --no-prune --no-write-fetch-head --'.split(' ');
  await retrying(5, lostLock, () => git(root, [...fetch, remote, ...refs])).catch(() => {});
}

/** Deletes the remote's refs of a task's hand-ins and, if Vibe named it and it is still at `tip`, its branch. */
export async function dropPushed(
  cwd: string,
  id: string,
  { branch, tip }: { branch?: string; tip?: string } = {},
): Promise<void> {
  const remote = await remoteOf(cwd, branch ?? 'HEAD');
  if (!remote) return;
  const listed = await gitOrNull(cwd, ['ls-remote', '--', remote, `${handInRefs(id)}/*`]);
  const refs = listed?.match(/refs\/\S+/g) ?? [];
  const own = branch?.startsWith('vibe/') ? [`refs/heads/${branch}`] : [];
  const leases = own.map((ref) => `--force-with-lease=${ref}:${tip}`);
  const deletions = [...own, ...refs].map((ref) => `:${ref}`);
  if (deletions.length > 0)
    await gitOrNull(cwd, ['push', '--quiet', ...leases, '--', remote, ...deletions]);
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
