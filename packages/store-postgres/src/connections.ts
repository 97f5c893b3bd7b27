import { AsyncLocalStorage } from 'node:async_hooks';
import { Refusal } from '@vibe/core/internal';
import pg from 'pg';

/**
 * The pool's size. With the listening connection, this is what a server takes of Postgres's
 * `max_connections`.
 */
const POOL_SIZE = 10;

const SETTINGS = {
  // Compiling a query takes longer than any of ours runs.
  jit: 'off',
  // A board's indexes are in memory, and by default are priced as if on a spinning disk.
  random_page_cost: '1.1',
  // A table is shared by all boards, and may have grown since a plan was made.
  enable_seqscan: 'off',
  max_parallel_workers_per_gather: '0',
  work_mem: '64MB',
  // Ends the transaction of a server that has frozen, which holds its board's lock.
  idle_in_transaction_session_timeout: '30s',
  // Frees the locks of a server whose machine has vanished.
  tcp_keepalives_idle: '10',
  tcp_keepalives_interval: '5',
  tcp_keepalives_count: '3',
};

/** A database's address without its password, for messages. */
export function redactAddress(address: string): string {
  const url = URL.parse(address);
  if (url && /^postgres(ql)?:$/.test(url.protocol)) return `${url.host}${url.pathname}`;
  throw new Refusal(
    'E_USAGE',
    "The database's address is not a Postgres URL.",
    'Write it as postgres://user:password@host:5432/name, with marks in the password percent-encoded.',
  );
}

/** The client config for every connection to the database at `connectionString`. */
export const configOf = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  application_name: 'vibe',
  connectionTimeoutMillis: 10_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  options: Object.entries(SETTINGS)
    .map(([name, value]) => `-c ${name}=${value}`)
    .join(' '),
});

/** What Prisma sends around a transaction of its own. */
const FRAMING = new Set(['BEGIN', 'COMMIT', 'ROLLBACK']);

/**
 * The pool. Statements that are sent together go out without waiting for each other's answers, and
 * Prisma can be lent a connection on which a transaction has been begun.
 */
export class LendingPool extends pg.Pool {
  readonly #loans = new AsyncLocalStorage<pg.PoolClient[]>();

  constructor(address: string) {
    super({
      ...configOf(address),
      pipeline: true,
      max: POOL_SIZE,
      idleTimeoutMillis: 5 * 60 * 1000,
    });
    // Whoever next uses a connection that has broken is told so.
    this.on('error', () => {}).on('connect', (connection) => connection.on('error', () => {}));
  }

  /**
   * Runs `begin`, making the one Prisma transaction that it starts part of the open transaction on
   * `connection`.
   */
  lend<T>(connection: pg.PoolClient, begin: () => Promise<T>): Promise<T> {
    const lent = {
      query: (query: pg.QueryConfig) =>
        FRAMING.has(query.text) ? { rows: [] } : connection.query(query),
      on() {},
      removeListener() {},
      release() {},
    };
    return this.#loans.run([lent as unknown as pg.PoolClient], begin);
  }

  // The pool calls this itself with a callback, for single statements.
  override connect(...args: unknown[]): Promise<pg.PoolClient> {
    const lent = args.length === 0 && this.#loans.getStore()?.pop();
    return lent ? Promise.resolve(lent) : super.connect(...(args as []));
  }
}
