import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import type { Database } from '@vibe/store-sql';
import { isBusy } from './connection.ts';

const TRY_AGAIN_MS = 1000;

/**
 * Takes SQLite's lock on an empty file beside a database, which the kernel frees if we die. Gives the
 * way to free it, or null if another has it.
 */
export function takeTurn(file: string): (() => void) | null {
  const db = new Libsql(path.join(path.dirname(file), 'server.lock'), { timeout: 0 });
  try {
    db.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return () => void db.close();
  } catch (error) {
    db.close();
    if (isBusy(error)) return null;
    throw error;
  }
}

/** Servers on one folder take turns by that lock. */
export const withAdvisoryLock =
  (file: string): Database['alone'] =>
  async (signal, work) => {
    const attempt = async (): Promise<void> => {
      const free = takeTurn(file);
      if (free) await work(signal).finally(free);
    };
    while (!signal.aborted) {
      // Requests tell of a folder that can't be written.
      await attempt().catch(() => {});
      await sleep(TRY_AGAIN_MS, null, { signal }).catch(() => {});
    }
  };
