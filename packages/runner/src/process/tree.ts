import { spawnSync, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses, type ProcessInfo } from './list-processes.ts';

/**
 * The environment variable that holds a process's tag. Agents put their commands in new process
 * groups, and a dev server may outlive its parent, but both inherit the environment.
 */
export const PROCESS_TAG_ENV = 'VIBE_PROCESS';

/** How long a process has to end by itself after it was asked to. */
const GRACE_MS = 2000;

function signalAll(pids: readonly number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended already, or has become another user's.
    }
  }
}

/** The number by which a process's whole group is signalled, while any of it is left. */
function groupOf({ pid }: ChildProcess): number[] {
  try {
    return pid && process.kill(-pid, 0) ? [-pid] : [];
  } catch {
    return [];
  }
}

/**
 * Kills a process tree on Windows, which finds it only by its root, and soon reuses the pid of a
 * root that has ended.
 */
function endOnWindows(leader: ChildProcess): void {
  if (leader.exitCode !== null || leader.signalCode !== null) return;
  const taskkill = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  spawnSync(taskkill, ['/pid', `${leader.pid}`, '/t', '/f'], { windowsHide: true });
  leader.kill();
}

/** Every process that was started under a process tag, however it has detached itself since. */
export class ProcessTree {
  readonly #processTag: string;
  readonly #leader: ChildProcess | undefined;
  readonly #seen = new Set<string>();

  /** Covers every process whose tag starts with `processTag`, and the process group of `leader`. */
  constructor(processTag: string, leader?: ChildProcess) {
    this.#processTag = `${PROCESS_TAG_ENV}=${processTag}`;
    this.#leader = leader;
  }

  /** The pids in the tree now. They are remembered, in case they clear their environment and detach. */
  survey(): number[] {
    if (process.platform === 'win32') return [];
    const all = listProcesses()?.filter(({ pid }) => pid !== process.pid);
    if (!all) return this.#leader ? groupOf(this.#leader) : [];
    const keyOf = ({ pid, started }: ProcessInfo): string => `${pid} ${started}`;
    const found = new Set(
      all.filter(
        (candidate) =>
          candidate.group === this.#leader?.pid ||
          this.#seen.has(keyOf(candidate)) ||
          candidate.environment().includes(this.#processTag),
      ),
    );
    for (const candidate of found) {
      this.#seen.add(keyOf(candidate));
      for (const other of all) if (other.parent === candidate.pid) found.add(other);
    }
    return [...found].map(({ pid }) => pid);
  }

  /** Asks every process to end, and kills those that don't. */
  async end(): Promise<void> {
    if (process.platform === 'win32' && this.#leader) endOnWindows(this.#leader);
    const started = performance.now();
    let left = this.survey();
    signalAll(left, 'SIGTERM');
    // A process that is stuck in the kernel, or is not ours to kill, must not hang the run.
    while (left.length > 0 && performance.now() - started < GRACE_MS * 2) {
      await sleep(10);
      left = this.survey();
      if (performance.now() - started > GRACE_MS) signalAll(left, 'SIGKILL');
    }
  }
}
