// The servers beside which the commands are timed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bareEnv, bin, run } from '../process.ts';

/** The arguments that start each server. */
export const SERVERS = {
  board: ['kanban', '-p', '0', '--no-open'],
  mcp: ['mcp', '--project', '.'],
};

/** The name of one of them. */
export type Server = keyof typeof SERVERS;

/** Time for a server to start, and to look at this many task files. */
const startingMs = (tasks: number): number => 2000 + tasks / 20;

/** Longer than any pause of a server that is building the search index. */
const QUIET_MS = 3000;

/** Searches once, and waits until the server has built the search index that this asks for. */
async function prepareSearch(cwd: string): Promise<void> {
  run(cwd, [bin, 'tasks', '--search', 'anything', '--json']);
  const index = path.join(cwd, '.vibe/local/index.db');
  do await sleep(QUIET_MS);
  while (Date.now() - fs.statSync(index).mtimeMs < QUIET_MS);
}

/** Runs `work` while a server that nobody calls is running in `cwd`, on a board of this many tasks. */
export async function whileRunning<T>(
  server: Server,
  { cwd, tasks }: { cwd: string; tasks: number },
  work: () => T,
): Promise<T> {
  const child = spawn(process.execPath, [bin, ...SERVERS[server]], {
    cwd,
    env: bareEnv(cwd),
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  const closed = once(child, 'close');
  try {
    await sleep(startingMs(tasks));
    if (!fs.existsSync(path.join(cwd, '.vibe/local/watch')))
      console.error(`The ${server} server does not answer commands here, so they scan.`);
    await prepareSearch(cwd);
    return work();
  } finally {
    child.kill();
    await closed;
  }
}
