import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Database } from '@vibe/store-sql';
import { LOCKS, OURS } from './locks.ts';
import { keepConnected } from './standing.ts';

const TRY_AGAIN_MS = 1000;

/** Servers take turns by an advisory lock, which Postgres frees with its connection. */
export const withAdvisoryLock =
  (config: pg.ClientConfig): Database['alone'] =>
  (signal, work) =>
    keepConnected(
      { ...config, application_name: 'vibe alone' },
      signal,
      async (connection, lost) => {
        const taking = `SELECT WHERE pg_try_advisory_lock(${OURS}, ${LOCKS.alone})`;
        while ((await connection.query(taking)).rowCount === 0)
          await sleep(TRY_AGAIN_MS, null, { signal: lost });
        await work(lost);
      },
    );
