import fs from 'node:fs';
import path from 'node:path';
import { locateRepo } from './locate.ts';

/** Git holds a ref's lock for milliseconds. One that lies untouched for this long has lost its holder. */
const STALE_MS = 2000;
const POLL_MS = 50;

function stampOf(file: string): string | undefined {
  const found = fs.existsSync(file) ? fs.statSync(file, { throwIfNoEntry: false }) : undefined;
  return found && `${found.ino} ${found.ctimeMs}`;
}

/** Removes a lock file that stays unchanged for `STALE_MS`. It is watched rather than judged by its age, as the clock may have been set since. */
async function clearIfStale(file: string): Promise<void> {
  const seen = stampOf(file);
  for (let waited = 0; seen && stampOf(file) === seen; waited += POLL_MS) {
    if (waited >= STALE_MS) return fs.rmSync(file, { force: true });
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/**
 * Removes the locks that a killed git has left on some refs and, with `ownWorktree`, in the worktree at
 * `cwd`. Use it only on what is Vibe's own: a person's git may hold a lock for as long as an editor is open.
 */
export async function clearStaleLocks(
  cwd: string,
  refs: readonly string[],
  { ownWorktree = false } = {},
): Promise<void> {
  const repo = locateRepo(cwd);
  if (!repo) return;
  const { gitDir, commonDir } = repo;
  const inWorktree = ownWorktree && gitDir !== commonDir ? fs.readdirSync(gitDir) : [];
  const locks = [
    ...refs.map((ref) => path.join(commonDir, `${ref}.lock`)),
    ...inWorktree.filter((name) => name.endsWith('.lock')).map((name) => path.join(gitDir, name)),
  ];
  await Promise.all(locks.map(clearIfStale));
}
