import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '@vibe/core/internal';

/** Where a folder is in a repo. Found by reading files, as starting git takes longer than listing tasks. */
export interface RepoLocation {
  /** The root of the worktree that holds the folder. */
  worktree: string;
  /** The clone's main worktree, or null if the repo is bare. */
  main: string | null;
  /** The worktree's own git folder. */
  gitDir: string;
  /** The git folder that all the clone's worktrees share. */
  commonDir: string;
}

function readText(file: string): string | null {
  return fs.statSync(file, { throwIfNoEntry: false })?.isFile()
    ? fs.readFileSync(file, 'utf8').trim()
    : null;
}

/** The git folder that a worktree's `.git` file names. */
const pointerIn = (worktree: string): string | undefined =>
  readText(path.join(worktree, '.git'))?.replace(/^gitdir:\s*/, '');

/** The folder beside a repo that holds the worktrees which Vibe makes ends with this. */
export const WORKTREES_SUFFIX = '.worktrees';

/** The text of a repo's config files. A sparse checkout moves the keys that are read here into `config.worktree`. */
const configOf = (commonDir: string): string =>
  ['config', 'config.worktree'].map((name) => readText(path.join(commonDir, name))).join('\n');

const BARE = /^\s*bare\s*=\s*true/im;

/** Whether a folder is a bare repo, or holds just a pointer to one. It then has no files of a project. */
export function isBareRepo(folder: string): boolean {
  const gitDir = path.resolve(folder, pointerIn(folder) ?? '.');
  return (
    fs.existsSync(path.join(gitDir, 'HEAD')) &&
    BARE.test(configOf(gitDir)) &&
    !readText(path.join(gitDir, 'commondir'))
  );
}

function mainWorktreeOf(commonDir: string, worktree: string): string | null {
  const config = configOf(commonDir);
  if (BARE.test(config)) return null;
  // A submodule's git folder lies in its parent's, and says where its files are.
  const configuredWorktree = /^\s*worktree\s*=\s*"?(.+?)"?\s*$/im.exec(config)?.[1];
  if (configuredWorktree) return path.resolve(commonDir, configuredWorktree);
  if (path.basename(commonDir) === '.git') return path.dirname(commonDir);
  // With a separate git folder, git keeps no note of the main worktree, but ours lie beside it.
  const beside = path.dirname(worktree).slice(0, -WORKTREES_SUFFIX.length);
  if (readText(path.join(beside, '.git'))?.endsWith(path.basename(commonDir))) return beside;
  throw new Refusal(
    'E_NOT_FOUND',
    `Git does not say where the main worktree of ${commonDir} is, and the board is there.`,
    'Run git config core.worktree "$PWD" in the main worktree, or name it with --project.',
  );
}

/** A folder and each one above it. */
export function upwardFrom(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...upwardFrom(parent)];
}

/** The repo that a real path lies in, or null. */
export function locateRepo(folder: string): RepoLocation | null {
  for (const worktree of upwardFrom(folder)) {
    const pointer = pointerIn(worktree);
    const gitDir = path.resolve(worktree, pointer || '.git');
    if (pointer && !fs.existsSync(gitDir)) {
      const cause = `${worktree} is a worktree whose repo is no longer at ${gitDir}.`;
      throw new Refusal(
        'E_NOT_FOUND',
        cause,
        'Run git worktree repair in the repo, or name it with --project.',
      );
    }
    if (!fs.existsSync(path.join(gitDir, 'HEAD'))) continue;
    const common = readText(path.join(gitDir, 'commondir'));
    if (!common) return { worktree, main: worktree, gitDir, commonDir: gitDir };
    const commonDir = fs.realpathSync.native(path.resolve(gitDir, common));
    return { worktree, main: mainWorktreeOf(commonDir, worktree), gitDir, commonDir };
  }
  return null;
}

/** The roots of a clone's linked worktrees. */
export function linkedWorktrees({ commonDir }: RepoLocation): string[] {
  const folder = path.join(commonDir, 'worktrees');
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : []).flatMap((name) => {
    const dotGit = readText(path.join(folder, name, 'gitdir'));
    return dotGit ? [path.dirname(path.resolve(folder, name, dotGit))] : [];
  });
}
