import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '@vibe/core/internal';

/** Git is not on this machine. That is no answer of git's, so it never passes for "none". */
export class GitMissing extends Refusal {
  constructor() {
    const remedy = 'Install git, or put its folder on the PATH, and try again.';
    super('GIT_WORKTREE_FAILED', 'git is not installed, or not on the PATH.', remedy);
  }
}

/** Gives what a board shows without git, for work that only adds to what it shows. */
export function orWithoutGit<T>(fallback: T, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) =>
    error instanceof GitMissing ? fallback : Promise.reject(error),
  );
}

/** What to start. Given a bare name, Windows would take a `git.exe` in the repo before the real one. */
export function gitProgram(): string {
  if (process.platform !== 'win32') return 'git';
  const found = (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder.replaceAll('"', ''), 'git.exe'))
    .find((file) => path.isAbsolute(file) && fs.existsSync(file));
  if (found) return found;
  throw new GitMissing();
}
