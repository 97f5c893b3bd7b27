// Git keeps only a pointer to a repo that lies inside a worktree, so work in one is on no branch.
import fs from 'node:fs';
import path from 'node:path';
import { git, gitOrNull } from './run.ts';

const splitAtNul = (listing: string | null): string[] => listing?.split('\0').filter(Boolean) ?? [];

async function submodulePaths(worktree: string): Promise<string[]> {
  if (!fs.existsSync(path.join(worktree, '.gitmodules'))) return [];
  const configured = await gitOrNull(worktree, [
    'config',
    '-z',
    '--file',
    '.gitmodules',
    '--get-regexp',
    String.raw`\.path$`,
  ]);
  return splitAtNul(configured).map((entry) => entry.slice(entry.indexOf('\n') + 1));
}

/** The submodules that hold changes, or commits that no remote has. */
export async function submodulesWithWork(worktree: string): Promise<string[]> {
  const found: string[] = [];
  for (const name of await submodulePaths(worktree)) {
    const folder = path.join(worktree, name);
    const work = fs.existsSync(path.join(folder, '.git'))
      ? (await git(folder, ['status', '--porcelain'])) ||
        (await git(folder, [
          'rev-list',
          '-1',
          'HEAD',
          '--branches',
          '--not',
          '--remotes',
          '--tags',
        ]))
      : fs.existsSync(folder) && fs.readdirSync(folder).length > 0;
    if (work) found.push(name);
  }
  return found;
}

/**
 * Makes plain folders of the repos that were started inside a worktree, as a scaffolder does, so that
 * their files can be committed. Their histories move to `keepIn`. Gives their paths.
 */
export async function flattenInnerRepos(
  worktree: string,
  since: string,
  keepIn: string,
): Promise<string[]> {
  const staged = await git(worktree, ['diff-index', '--cached', '-z', '--diff-filter=A', since]);
  const pointers = [...staged.matchAll(/(?:^|\0):0+ 160000 [^\0]+\0([^\0]+)/g)].map(
    ([, name = '']) => name,
  );
  const submodules = pointers.length > 0 ? await submodulePaths(worktree) : [];
  return flatten(
    worktree,
    pointers.filter((name) => !submodules.includes(name)),
    keepIn,
  );
}

/** Makes plain folders of the inner repos that git refuses to stage, as they have no commit yet. Their histories move to `keepIn`. */
export async function flattenUnstagedRepos(worktree: string, keepIn: string): Promise<string[]> {
  const untracked = splitAtNul(
    await git(worktree, ['ls-files', '-z', '--others', '--exclude-standard']),
  );
  return flatten(
    worktree,
    untracked.filter((name) => name.endsWith('/')).map((name) => name.slice(0, -1)),
    keepIn,
  );
}

async function flatten(worktree: string, names: string[], keepIn: string): Promise<string[]> {
  for (const name of names) {
    const history = path.join(worktree, name, '.git');
    if (fs.existsSync(history))
      fs.cpSync(history, path.join(keepIn, name, `git-${Date.now()}`), { recursive: true });
    fs.rmSync(history, { recursive: true, force: true });
    await git(worktree, ['update-index', '--force-remove', '--', name]);
  }
  return names;
}
