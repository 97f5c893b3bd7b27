import fs from 'node:fs';
import path from 'node:path';
import { statOf } from './files/disk.ts';
import { Layout } from './files/layout.ts';
import { isDiskFailure, refusalFor } from './gateway.ts';
import { Lock } from './lock.ts';

/** Tells which runs a process on this machine is running. */
export class RunLocks {
  readonly #layout: Layout;

  /** `dir` is the board's folder. */
  constructor(dir: string) {
    this.#layout = new Layout(dir);
  }

  /** Makes a run's folder and locks it. Returns a function that unlocks it, or null if it is locked already. */
  take(id: string): (() => void) | null {
    try {
      this.#layout.check();
      this.#layout.makeLocal();
      fs.mkdirSync(path.join(this.#layout.runs, id), { recursive: true });
      const lock = new Lock(this.#lockFile(id));
      if (lock.tryAcquire()) return () => lock.close();
      lock.close();
      return null;
    } catch (error) {
      throw refusalFor(error, this.#layout);
    }
  }

  /** The runs that have a folder here. */
  ids(): string[] {
    return statOf(this.#layout.runs)?.isDirectory() ? fs.readdirSync(this.#layout.runs) : [];
  }

  /** Whether a run's process is alive on this machine, was here and has ended, or never was here. */
  stateOf(id: string): 'live' | 'gone' | 'elsewhere' {
    if (!statOf(this.#lockFile(id))?.isFile()) return 'elsewhere';
    const lock = new Lock(this.#lockFile(id));
    try {
      return lock.tryAcquire() ? 'gone' : 'live';
    } catch (error) {
      if (isDiskFailure(error)) return 'elsewhere';
      throw error;
    } finally {
      lock.close();
    }
  }

  /** A run's lock file. It is named by its folder's inode, so that a folder which came through git never passes for ours. */
  #lockFile(id: string): string {
    const folder = path.join(this.#layout.runs, id);
    return path.join(folder, `lock-${statOf(folder)?.ino}`);
  }
}
