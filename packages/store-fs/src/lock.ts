import { truncateSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@vibe/core/internal';
import { Sqlite, SqliteFailure } from './sqlite.ts';

/** Long enough for another process to index 100,000 tasks. */
const TIMEOUT_SEC = 120;

/**
 * A lock between processes. It is SQLite's on an empty file, so the kernel frees it when its
 * holder dies. Nothing else in this process may open that file: closing it would drop the lock.
 */
export class Lock {
  readonly #path: string;
  #db: Sqlite | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  /** Waits for the lock without blocking the event loop. `prepare` makes sure its folder exists. */
  async acquire(prepare: () => void): Promise<void> {
    const deadline = process.uptime() + TIMEOUT_SEC;
    for (let pause = 1; !this.#try(prepare); pause = Math.min(pause * 1.5, 25)) {
      if (process.uptime() > deadline) {
        throw new Refusal(
          'E_STORE_WRITE',
          'Another process has held the board for two minutes.',
          'Try again. If a vibe command was suspended, resume it or end it.',
          { retryable: true },
        );
      }
      await sleep(pause * (0.5 + Math.random()));
    }
  }

  /** Takes the lock if it is free now. Its folder must exist. */
  tryAcquire(): boolean {
    return this.#try(() => {});
  }

  /** Whether its file was deleted since it was taken, so that it now keeps nobody out. */
  get lost(): boolean {
    return this.#db?.orphaned ?? false;
  }

  release(): void {
    this.#db?.rollback();
  }

  close(): void {
    this.#db?.close();
    this.#db = undefined;
  }

  #try(prepare: () => void): boolean {
    try {
      prepare();
      this.#db ??= new Sqlite(this.#path);
      // On a file that it could open only to read, SQLite begins without the lock. The write shows that.
      this.#db.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE; PRAGMA user_version = 0');
      if (!this.#db.orphaned) return true;
      this.close();
    } catch (error) {
      if (error instanceof SqliteFailure && error.busy) return false;
      const replaced = this.#db?.orphaned;
      this.close();
      if (error instanceof SqliteFailure && error.broken) truncateSync(this.#path);
      else if (!replaced) throw error;
    }
    return false;
  }
}
