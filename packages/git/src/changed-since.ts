import fs from 'node:fs';
import path from 'node:path';
import { gitOrNull } from './run.ts';
import { uncommittedFiles } from './working-files.ts';

const MOST_COMMITS = 200;

/** When a file was last written or, if it is gone, when the nearest folder above it was. */
function changedAt(file: string): number {
  try {
    return fs.lstatSync(file).mtimeMs;
  } catch {
    return changedAt(path.dirname(file));
  }
}

/** The files of the project around `boardPath` that have changed since a time, from that project's root. */
export async function changedSince(
  worktree: string,
  boardPath: string,
  time: string,
): Promise<string[]> {
  const since = Date.parse(time);
  const project = path.posix.dirname(boardPath);
  const pathspecs = [`:(literal)${project}`, `:(exclude,literal)${boardPath}`];
  const log =
    'log -z --name-only --format= --no-renames --no-merges --no-show-signature -F --invert-grep --grep=[proto:';
  const range = [`--max-count=${MOST_COMMITS}`, `--max-age=${Math.floor(since / 1000)}`, 'HEAD'];
  const [committed, uncommitted] = await Promise.all([
    gitOrNull(worktree, [...log.split(' '), ...range, '--', ...pathspecs]),
    uncommittedFiles(worktree, pathspecs).catch(() => []),
  ]);
  return [...new Set([...uncommitted, ...(committed?.split('\0').filter(Boolean) ?? [])])]
    .filter((file) => changedAt(path.join(worktree, file)) > since)
    .map((file) => path.posix.relative(project, file));
}
