import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { git } from './run.ts';
import { withoutBoardData } from './snapshots.ts';

/** The files of a worktree that differ from its HEAD, untracked ones too. `only` holds pathspecs. */
export async function uncommittedFiles(worktree: string, only: string[] = []): Promise<string[]> {
  const status = 'status --porcelain -z --no-renames --untracked-files=all --'.split(' ');
  const output = await git(worktree, [...status, ...only], { env: { GIT_OPTIONAL_LOCKS: '0' } });
  return output.split('\0').flatMap((line) => line.slice(3) || []);
}

/** Stores a worktree's files as a tree in the repo. What is staged stays as it is. */
export async function storeFiles(worktree: string, boardPath: string): Promise<string> {
  const index = path.resolve(worktree, await git(worktree, ['rev-parse', '--git-path', 'index']));
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-tree-'));
  const env = { GIT_INDEX_FILE: path.join(scratch, 'index') };
  const options = { env, config: ['core.splitIndex=false', 'core.safecrlf=false'] };
  try {
    // Git judges by the index's own time which files it must read again.
    if (fs.existsSync(index)) fs.cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    await git(worktree, ['add', '--all', '--', ...withoutBoardData(boardPath)], options);
    return await git(worktree, ['write-tree'], options);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
