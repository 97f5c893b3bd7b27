import { spawnSync, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { living, type Living } from './living.ts';

/**
 * The variable that marks a process as ours. Agents put their commands in new process groups, and a
 * dev server may outlive its parent, but both inherit the environment.
 */
export const MARK = 'VIBE_PROCESS';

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

/** Windows finds a tree only by its root, whose pid it soon gives to another once that has ended. */
function endOnWindows(leader: ChildProcess): void {
  if (leader.exitCode !== null || leader.signalCode !== null) return;
  const taskkill = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  spawnSync(taskkill, ['/pid', `${leader.pid}`, '/t', '/f'], { windowsHide: true });
  leader.kill();
}

/** Everything that was started under a mark, however it has detached itself since. */
export class ProcessTree {
  readonly #mark: string;
  readonly #leader: ChildProcess | undefined;
  readonly #seen = new Set<string>();

  /** Takes in every mark that starts with `mark`, and the process group of `leader`. */
  constructor(mark: string, leader?: ChildProcess) {
    this.#mark = `${MARK}=${mark}`;
    this.#leader = leader;
  }

  /** The pids in the tree now. They are remembered, in case they clear their environment and detach. */
  survey(): number[] {
    if (process.platform === 'win32') return [];
    const all = living()?.filter(({ pid }) => pid !== process.pid);
    if (!all) return this.#leader ? groupOf(this.#leader) : [];
    const keyOf = ({ pid, started }: Living): string => `${pid} ${started}`;
    const found = new Set(
      all.filter(
        (one) =>
          one.group === this.#leader?.pid ||
          this.#seen.has(keyOf(one)) ||
          one.environment().includes(this.#mark),
      ),
    );
    for (const one of found) {
      this.#seen.add(keyOf(one));
      for (const other of all) if (other.parent === one.pid) found.add(other);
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
