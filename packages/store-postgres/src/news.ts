import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { Listeners } from '@vibe/store-sql';

const CHANNEL = 'vibe';

/** A connection that was cut without a word shows only when it is used. */
const [PING_MS, RETRY_MS] = [5000, 500];

/** Carries announcements between servers, by LISTEN and NOTIFY. */
export class News extends Listeners {
  /** Marks this server's own, which it has heard already. */
  readonly #origin = randomUUID().slice(0, 8);
  readonly #config: pg.ClientConfig;
  readonly #closing = new AbortController();
  #listening: Promise<void> | undefined;

  constructor(config: pg.ClientConfig) {
    super();
    this.#config = { ...config, application_name: 'vibe news', query_timeout: PING_MS };
  }

  /** Ends when it listens, or has failed to once. */
  start(): Promise<void> {
    return new Promise((begun) => {
      this.#listening = this.#keepListening(begun);
    });
  }

  /** Tells the other servers. On a transaction's connection, that happens as it commits. */
  async send(through: pg.Pool | pg.PoolClient, topic: string): Promise<void> {
    await through.query('SELECT pg_notify($1, $2)', [CHANNEL, `${this.#origin}${topic}`]);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#listening;
  }

  async #keepListening(begun: () => void): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      await this.#listen(begun).catch(begun);
      await sleep(RETRY_MS, null, { signal }).catch(() => {});
    }
  }

  async #listen(begun: () => void): Promise<void> {
    const [connection, over] = [new pg.Client(this.#config), new AbortController()];
    const end = (): void => over.abort();
    this.#closing.signal.addEventListener('abort', end);
    connection.on('error', end).on('notification', ({ payload = '' }) => {
      if (!payload.startsWith(this.#origin)) this.announce(payload.slice(this.#origin.length));
    });
    try {
      await connection.connect();
      await connection.query(`LISTEN ${CHANNEL}`);
      begun();
      // Postgres keeps nothing for a listener that was away.
      this.announceAll();
      for (;;) {
        await sleep(PING_MS, null, { signal: over.signal });
        await connection.query('');
      }
    } finally {
      this.#closing.signal.removeEventListener('abort', end);
      await connection.end();
    }
  }
}
