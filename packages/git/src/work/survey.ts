import fs from 'node:fs';
import path from 'node:path';
import { locateRepo, WORKTREES_SUFFIX, type RepoLocation } from '../locate.ts';
import { git, gitOrNull } from '../run.ts';
import { listWorktrees, worktreesFolder, type Worktree } from '../worktrees.ts';

/** The refs that keep the commits whose whole history has landed, though perhaps as a squash. */
export const LANDED_REFS = 'refs/vibe/landed';

/** A worktree of the clone. `id` names it whatever its folder is moved to. */
export interface CheckoutInfo extends Worktree {
  id: string;
  location: RepoLocation;
}

/** A clone's refs at one moment. */
export interface Refs {
  /** The tips of the local branches. */
  branches: Map<string, string>;
  /** The tips of the remotes' copies of a branch. */
  pushed: (branch: string) => string[];
  /** The repo's main branch, if it has one of a usual name. */
  trunk: string | null;
  landed: string[];
  stash: string | null;
}

/** Names a checkout within its clone. */
export const checkoutId = ({ commonDir, gitDir }: RepoLocation): string =>
  path.relative(commonDir, gitDir);

/** Whether a folder is a worktree that Vibe made: for the task of this id, or with none for any. */
export function isVibeWorktree(folder: string, taskId = ''): boolean {
  return (
    path.dirname(folder).endsWith(WORKTREES_SUFFIX) && path.basename(folder).startsWith(taskId)
  );
}

/** Reads a clone's refs, with one process. */
export async function readRefs(cwd: string): Promise<Refs> {
  const kinds = ['refs/heads', 'refs/remotes', 'refs/stash', LANDED_REFS];
  const listed = await git(cwd, [
    'for-each-ref',
    '--format=%(refname) %(objectname) %(symref)',
    ...kinds,
  ]);
  const refs = listed.split('\n').map((line) => {
    const [ref = '', tip = '', target = ''] = line.split(' ');
    return { ref, tip, target };
  });
  const under = (prefix: string) => refs.filter(({ ref }) => ref.startsWith(`${prefix}/`));
  const branches = new Map(under('refs/heads').map(({ ref, tip }) => [ref.slice(11), tip]));
  const origins = refs.find(({ ref }) => ref === 'refs/remotes/origin/HEAD')?.target;
  const trunks = [origins?.replace('refs/remotes/origin/', '') ?? [], 'main', 'master'].flat();
  return {
    branches,
    pushed: (branch) =>
      under('refs/remotes').flatMap(({ ref, tip }) =>
        ref.split('/').slice(3).join('/') === branch ? tip : [],
      ),
    trunk: trunks.find((name) => branches.has(name)) ?? null,
    landed: under(LANDED_REFS).map(({ tip }) => tip),
    stash: refs.find(({ ref }) => ref === 'refs/stash')?.tip ?? null,
  };
}

/** Locates the checkout in a folder. Null if the folder is no longer a worktree of this clone. */
function locateCheckout(repo: RepoLocation, folder: string): RepoLocation | null {
  try {
    const location = locateRepo(folder);
    return location?.worktree === folder && location.commonDir === repo.commonDir ? location : null;
  } catch {
    // Its repo has been moved.
    return null;
  }
}

/** The clone's checkouts. A task's own worktree is first joined to the repo again, if either was moved. */
export async function readCheckouts(repo: RepoLocation, taskId: string): Promise<CheckoutInfo[]> {
  let worktrees = await listWorktrees(repo.worktree);
  const candidates = [
    path.join(worktreesFolder(repo), taskId),
    ...worktrees.map(({ folder }) => folder),
  ];
  const strayed = [...new Set(candidates)].filter(
    (folder) =>
      isVibeWorktree(folder, taskId) &&
      fs.existsSync(path.join(folder, '.git')) &&
      !(worktrees.some((listed) => listed.folder === folder) && locateCheckout(repo, folder)),
  );
  if (taskId && strayed.length > 0) {
    await gitOrNull(repo.worktree, ['worktree', 'repair', ...strayed]);
    worktrees = await listWorktrees(repo.worktree);
  }
  return worktrees.flatMap((worktree) => {
    const location = locateCheckout(repo, worktree.folder);
    return location ? { ...worktree, location, id: checkoutId(location) } : [];
  });
}

/** The reflog's names for making a commit, as opposed to arriving at one. Git does not translate them. */
const MAKES_COMMIT =
  /^(commit|cherry-pick|revert|am)\b|^[^:]*\((pick|reword|squash|fixup|continue|edit)\)/;

/** The latest entries of a checkout's reflog, each with the second in which it was written. */
async function readReflog(folder: string) {
  const log = 'log --walk-reflogs --no-show-signature --max-count=1000 --date=unix'.split(' ');
  const listed = await gitOrNull(folder, [...log, '--format=%H %gd %gs', 'HEAD', '--']);
  return [...(listed ?? '').matchAll(/^(\w+) \S*\{(\d+)\} (.*)$/gm)].map(
    ([, sha = '', second, action = '']) => ({ sha, second: Number(second), action }),
  );
}

/** The commits that were made in a checkout, each with the second in which it was. */
export async function commitsMadeIn(folder: string): Promise<Map<string, number>> {
  const made = (await readReflog(folder)).filter(({ action }) => MAKES_COMMIT.test(action));
  return new Map(made.map(({ sha, second }) => [sha, second]));
}

/** The commits at which a checkout's HEAD was detached when it was switched to something else. */
export async function detachedHeadsLeft(folder: string): Promise<string[]> {
  return (await readReflog(folder)).flatMap(
    ({ action }) => /^checkout: moving from ([0-9a-f]{40,}) to /.exec(action)?.[1] ?? [],
  );
}
