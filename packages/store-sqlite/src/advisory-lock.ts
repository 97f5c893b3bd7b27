import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@vibe/store-sql';
import Libsql from 'libsql';
import { isBusy } from './connection.ts';

const RETRY_MS = 1000;

/**
 * Takes SQLite's lock on an empty file beside a database, which the kernel frees if we die. Returns
 * a function that releases it, or null if another process has it.
 */
export function tryServerLock(file: string): (() => void) | null {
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

/**
 * Implements `Database.runExclusively` for servers that share a folder, with a lock file beside the
 * database.
 */
export const withAdvisoryLock =
  (file: string): Database['runExclusively'] =>
  async (signal, work) => {
    const attempt = async (): Promise<void> => {
      const release = tryServerLock(file);
      if (release) await work(signal).finally(release);
    };
    while (!signal.aborted) {
      // Ignored: requests already report a folder that can't be written.
      await attempt().catch(() => {});
      await sleep(RETRY_MS, null, { signal }).catch(() => {});
    }
  };
