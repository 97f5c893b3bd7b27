import { createHash } from 'node:crypto';
import type { Queries, Queue } from '@vibe/store-sql';
import type pg from 'pg';
import PgBoss from 'pg-boss';
import { LOCK_NAMESPACE, LOCKS } from './locks.ts';

/** pg-boss goes by the start of the transaction, and by Postgres's clock. What is due now is dated back. */
const BACKDATE_MS = 60 * 60 * 1000;

/** A job waits however long it takes a worker to come. */
const JOB_OPTIONS = { retentionDays: 36_500, retryLimit: 0 };

/** pg-boss takes a UUID as a job's id. */
const uuidOf = (id: string): string => createHash('sha256').update(id).digest('hex').slice(0, 32);

const dbOf = (connection: pg.Pool | pg.ClientBase): PgBoss.Db => ({
  executeSql: (text, values) => connection.query(text, values),
});

/**
 * pg-boss with none of its timers. It would take a job back at a fixed time after handing it out,
 * and a worker keeps one for as long as it sends heartbeats.
 */
const bossOn = (connection: pg.Pool | pg.ClientBase): PgBoss =>
  new PgBoss({ db: dbOf(connection), supervise: false, schedule: false });

/** Makes or migrates pg-boss's own tables. */
export async function installQueues(connection: pg.ClientBase): Promise<void> {
  const boss = bossOn(connection);
  await boss.start();
  await boss.stop({ graceful: false, close: false });
}

/** The queues, on pg-boss. `connectionFor` gives the connection of a transaction. */
export function queueOf(
  pool: pg.Pool,
  connectionFor: (queries: Queries) => pg.Pool | pg.PoolClient,
): Queue {
  const boss = bossOn(pool);
  const created = new Set<string>();

  /** Each queue is a table. It is made on a connection of its own, as the write may be rolled back. */
  async function ensureQueue(name: string): Promise<void> {
    if (created.has(name)) return;
    const connection = await pool.connect();
    try {
      // Two that were made at once would wait for each other.
      await connection.query('SELECT pg_advisory_lock($1, $2)', [
        LOCK_NAMESPACE,
        LOCKS.makingQueue,
      ]);
      await bossOn(connection).createQueue(name);
      created.add(name);
    } finally {
      connection.release(true);
    }
  }

  const drop: Queue['drop'] = async (queries, name, id) => {
    await boss.deleteJob(name, uuidOf(id), { db: dbOf(connectionFor(queries)) });
  };
  return {
    drop,
    async send(queries, name, id, { at = 0, first = false } = {}) {
      await ensureQueue(name);
      await drop(queries, name, id);
      const startAfter = new Date(at > Date.now() ? at : Date.now() - BACKDATE_MS);
      const options = { ...JOB_OPTIONS, id: uuidOf(id), startAfter, priority: Number(first) };
      if (await boss.send(name, { id }, { ...options, db: dbOf(connectionFor(queries)) })) return;
      created.delete(name);
      throw new Error(`pg-boss has no queue ${name}.`);
    },
    async take(queries, name) {
      const [job] = await boss.fetch<{ id: string }>(name, { db: dbOf(connectionFor(queries)) });
      return job?.data.id;
    },
  };
}
