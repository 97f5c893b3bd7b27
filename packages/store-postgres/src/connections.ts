import { AsyncLocalStorage } from 'node:async_hooks';
import pg from 'pg';
import { Refusal } from '@vibe/core';

/** With the one that listens, this is how many a server takes of Postgres's `max_connections`. */
const POOL_SIZE = 10;

const SETTINGS = {
  // Compiling a query takes longer than any of ours runs.
  jit: 'off',
  // A board's indexes are in memory, and by default are priced as if on a spinning disk.
  random_page_cost: '1.1',
  max_parallel_workers_per_gather: '0',
  work_mem: '64MB',
  // Ends the transaction of a server that has frozen, which holds its board's lock.
  idle_in_transaction_session_timeout: '30s',
  // The same for the locks of one whose machine has vanished.
  tcp_keepalives_idle: '10',
  tcp_keepalives_interval: '5',
  tcp_keepalives_count: '3',
};

/** A database's address without its password, for messages. */
export function placeOf(address: string): string {
  const url = URL.parse(address);
  if (url && /^postgres(ql)?:$/.test(url.protocol)) return `${url.host}${url.pathname}`;
  throw new Refusal(
    'E_USAGE',
    "The database's address is not a Postgres URL.",
    'Write it as postgres://user:password@host:5432/name, with marks in the password percent-encoded.',
  );
}

/** How every connection is made. */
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

/** Where a transaction's connection is put when Prisma has taken it. */
export interface Loan {
  connection?: pg.PoolClient;
}

/** A pool that tells which connection Prisma took, so that plain SQL can join its transaction. */
export class LendingPool extends pg.Pool {
  readonly #loans = new AsyncLocalStorage<Loan>();

  constructor(address: string) {
    super({ ...configOf(address), max: POOL_SIZE, idleTimeoutMillis: 5 * 60 * 1000 });
    // Whoever next uses a connection that has broken is told so.
    this.on('error', () => {}).on('connect', (connection) => connection.on('error', () => {}));
  }

  /** Puts the connection that `begin` takes into `loan`. */
  lend<T>(loan: Loan, begin: () => Promise<T>): Promise<T> {
    return this.#loans.run(loan, begin);
  }

  // The pool calls this itself with a callback, for single statements.
  override connect(...given: unknown[]): Promise<pg.PoolClient> {
    const loan = this.#loans.getStore();
    const taken = super.connect(...(given as []));
    if (!loan || loan.connection || given.length > 0) return taken;
    return taken.then((connection) => (loan.connection = connection));
  }
}
