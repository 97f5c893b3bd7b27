import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@vibe/store-sql';
import type pg from 'pg';
import { keepConnected } from './keep-connected.ts';
import { LOCK_NAMESPACE, LOCKS } from './locks.ts';

const RETRY_MS = 1000;

/**
 * Implements `Database.runExclusively` with an advisory lock, which Postgres frees when its
 * connection ends.
 */
export const withAdvisoryLock =
  (config: pg.ClientConfig): Database['runExclusively'] =>
  (signal, work) =>
    keepConnected(
      { ...config, application_name: 'vibe alone' },
      signal,
      async (connection, lost) => {
        const tryLock = `SELECT WHERE pg_try_advisory_lock(${LOCK_NAMESPACE}, ${LOCKS.alone})`;
        while ((await connection.query(tryLock)).rowCount === 0)
          await sleep(RETRY_MS, null, { signal: lost });
        await work(lost);
      },
    );
