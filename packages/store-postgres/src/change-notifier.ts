import { randomUUID } from 'node:crypto';
import { Listeners } from '@vibe/store-sql';
import type pg from 'pg';
import { keepConnected } from './keep-connected.ts';

const CHANNEL = 'vibe';

/** Carries announcements between servers, by LISTEN and NOTIFY. */
export class ChangeNotifier extends Listeners {
  /** Prefixes this server's own notifications, which its listeners have already received. */
  readonly #origin = randomUUID().slice(0, 8);
  readonly #closing = new AbortController();
  readonly #listening: Promise<void>;

  constructor(config: pg.ClientConfig) {
    super();
    const listenerConfig = { ...config, application_name: 'vibe news' };
    this.#listening = keepConnected(listenerConfig, this.#closing.signal, async (connection) => {
      connection.on('notification', ({ payload = '' }) => {
        if (!payload.startsWith(this.#origin)) this.announce(payload.slice(this.#origin.length));
      });
      await connection.query(`LISTEN ${CHANNEL}`);
      // Postgres keeps nothing for a listener that was away.
      this.announceAll();
    });
  }

  /** Announces topics to the other servers. On a transaction's connection, that happens as it commits. */
  async send(connection: pg.Pool | pg.PoolClient, topics: string[]): Promise<void> {
    const payloads = topics.map((topic) => this.#origin + topic);
    await connection.query(`SELECT pg_notify('${CHANNEL}', unnest($1::text[]))`, [payloads]);
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.#listening;
  }
}
