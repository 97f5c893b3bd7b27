// Backlog.md, on the same board and with the nearest of its commands.
import { execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Project } from '../boards.ts';
import { median } from '../median.ts';
import { COMMANDS, PATIENCE_MS, type Command } from './report.ts';

/** The version that is measured. */
export const PEER = 'backlog.md@1.52.0';

/** A command is run up to five times, and not again once it has taken this long in all. */
const ENOUGH_MS = 12_000;

/** Installs it in a folder of its own, and gives its program. That spares it its launcher's Node. */
export function installPeer(folder: string): string {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  execSync(`npm install --ignore-scripts --no-audit --no-fund ${PEER}`, { cwd: folder });
  const load = createRequire(path.join(folder, 'package.json'));
  const resolver = load('./node_modules/backlog.md/resolveBinary.cjs') as {
    resolveBinaryPath(): string;
  };
  return resolver.resolveBinaryPath();
}

/** The median time of each command, or Infinity for one that was stopped. */
export function timePeer(
  program: string,
  { cwd, id }: Project,
  word: string,
): Partial<Record<Command, number>> {
  const env = { PATH: process.env.PATH, HOME: path.join(cwd, 'home') };
  function backlog(...args: string[]): string {
    const options = {
      cwd,
      env,
      timeout: PATIENCE_MS,
      killSignal: 'SIGKILL',
      encoding: 'utf8',
    } as const;
    const { status, error, stdout, stderr } = spawnSync(program, [...args, '--plain'], options);
    if (error) throw error;
    if (status !== 0 || !stdout.includes('TASK-'))
      throw new Error(`backlog ${args.join(' ')} did not do its work: ${stdout}${stderr}`);
    return stdout;
  }
  const commands: Record<Command, () => unknown> = {
    list: () => backlog('task', 'list', '--limit', '5'),
    get: () => backlog('task', 'view', id),
    add: () => backlog('task', 'create', 'One more'),
    claim() {
      const ready = backlog('task', 'list', '--status', 'To Do', '--ready', '--limit', '1');
      const [next = ''] = /TASK-\d+/.exec(ready) ?? [];
      backlog('task', 'edit', next, '--status', 'In Progress', '--assignee', 'bench');
    },
    search: () => backlog('search', word, '--limit', '5'),
  };
  function time(command: Command): number {
    const times: number[] = [];
    try {
      while (times.length < 5 && times.reduce((sum, ms) => sum + ms, 0) < ENOUGH_MS) {
        const started = performance.now();
        commands[command]();
        times.push(performance.now() - started);
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ETIMEDOUT') return Infinity;
      throw error;
    }
    return median(times);
  }
  return Object.fromEntries(COMMANDS.map((command) => [command, time(command)]));
}
