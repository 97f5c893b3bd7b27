import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

/** How often to ping, as a connection that was silently cut shows only when it is used. */
const PING_MS = 3000;

const QUERY_TIMEOUT_MS = 4000;
const RETRY_MS = 500;

/** Postgres ends a connection that is idle for longer than this, as a frozen server's is. */
const IDLE_TIMEOUT = '15s';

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
    const connection = new pg.Client({ ...config, query_timeout: QUERY_TIMEOUT_MS });
    const lost = new AbortController();
    const end = (): void => lost.abort();
    const ping = async (): Promise<never> => {
      for (;;) await sleep(PING_MS, null, { signal: lost.signal }).then(() => connection.query(''));
    };
    signal.addEventListener('abort', end);
    try {
      await connection.on('error', end).connect();
      await connection.query(`SET idle_session_timeout = '${IDLE_TIMEOUT}'`);
      await Promise.all([ping().catch(end), work(connection, lost.signal).catch(end)]);
    } catch {
      // Ignored: requests already report an unreachable database.
    }
    signal.removeEventListener('abort', end);
    await connection.end();
    await sleep(RETRY_MS, null, { signal }).catch(() => {});
  }
}
