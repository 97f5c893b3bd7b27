import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

/** A connection that was cut without a word shows only when it is used. */
const [PING_MS, PATIENCE_MS, RETRY_MS] = [3000, 4000, 500];

/** Postgres ends one that is silent for longer, as that of a frozen server is. */
const SILENCE = '15s';

/**
 * Keeps one connection of its own up until `signal` fires. `work` is given each new one, with a
 * signal that fires when it is lost, and must have ended before the next is made.
 */
export async function keepConnected(
  config: pg.ClientConfig,
  signal: AbortSignal,
  work: (connection: pg.Client, lost: AbortSignal) => Promise<void>,
): Promise<void> {
  while (!signal.aborted) {
    const [connection, over] = [
      new pg.Client({ ...config, query_timeout: PATIENCE_MS }),
      new AbortController(),
    ];
    const end = (): void => over.abort();
    const ping = async (): Promise<never> => {
      for (;;) await sleep(PING_MS, null, { signal: over.signal }).then(() => connection.query(''));
    };
    signal.addEventListener('abort', end);
    try {
      await connection.on('error', end).connect();
      await connection.query(`SET idle_session_timeout = '${SILENCE}'`);
      await Promise.all([ping().catch(end), work(connection, over.signal).catch(end)]);
    } catch {
      // Requests tell of a database that is away.
    }
    signal.removeEventListener('abort', end);
    await connection.end();
    await sleep(RETRY_MS, null, { signal }).catch(() => {});
  }
}
