import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

/** A process that has not ended. */
export interface ProcessInfo {
  pid: number;
  parent: number;
  group: number;
  /** With the pid, this tells a process from a later one that was given the same number. */
  started: string;
  environment(): string;
}

/** A process may end, or belong to another user, between being listed and being read. */
function readProc(pid: string, file: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

function listFromProc(): ProcessInfo[] {
  return fs.readdirSync('/proc').flatMap((name) => {
    const stat = /^\d+$/.test(name) ? readProc(name, 'stat') : '';
    const [state, parent, group, ...rest] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (!state || state === 'Z') return [];
    const ids = { pid: Number(name), parent: Number(parent), group: Number(group) };
    return [{ ...ids, started: rest[16] ?? '', environment: () => readProc(name, 'environ') }];
  });
}

function listFromPs(): ProcessInfo[] {
  const columns = 'pid=,ppid=,pgid=,state=,lstart=,command=';
  const listing = execFileSync('ps', ['-AEww', '-o', columns], {
    // Only in this locale is a date always 24 characters long.
    env: { PATH: process.env.PATH, LC_ALL: 'C' },
    maxBuffer: Infinity,
    stdio: 'pipe',
  }).toString();
  return [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.{24})(.*)$/gm)].map(
    ([, pid, parent, group, started = '', line = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started,
      environment: () => line,
    }),
  );
}

/** Every process, or null where they can't be listed, as in an agent's sandbox on macOS. */
export function listProcesses(): ProcessInfo[] | null {
  try {
    return process.platform === 'linux' ? listFromProc() : listFromPs();
  } catch {
    return null;
  }
}
