import type pg from 'pg';
import type { Client, Queries } from '@vibe/store-sql';
import type { LendingPool } from './connections.ts';
import { refuse } from './refusals.ts';

type Models = Record<string, Record<string, (args: unknown) => Promise<unknown>>>;

/** Holds back what is sent until this turn's work is done, so that it takes one system call and one wake-up. */
function gathering(connection: pg.PoolClient): pg.PoolClient {
  const { stream } = (connection as unknown as pg.Client).connection;
  if (stream.writableCorked === 0) {
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
  return connection;
}

/**
 * Transactions in which plain SQL and Prisma's models can be mixed. They are not Prisma's own, as most
 * use no model, and would take longer to begin than to run.
 */
export class Transactions {
  readonly #pool: LendingPool;
  readonly #client: Client;
  readonly #open = new WeakMap<Queries, pg.PoolClient>();

  constructor(pool: LendingPool, client: Client) {
    this.#pool = pool;
    this.#client = client;
  }

  /** Where the statements of a transaction go, or those of the client itself. */
  readonly through = (queries: Queries): pg.Pool | pg.PoolClient =>
    queries === this.#client ? this.#pool : gathering(this.#connectionOf(queries));

  /** Runs `body` after `opening`, which begins the transaction. With nothing to keep, its end is not waited for. */
  async run<T>(
    opening: string,
    { keeps }: { keeps: boolean },
    body: (queries: Queries) => Promise<T>,
  ): Promise<T> {
    const [connection, queries] = [await this.#pool.connect().catch(refuse), this.#models()];
    this.#open.set(queries, connection);
    const end = (how: string): Promise<pg.QueryResult> => {
      this.#open.delete(queries);
      const ending = connection.query(how);
      ending.then(
        () => connection.release(),
        () => connection.release(true),
      );
      return ending;
    };
    const [begun, done] = await Promise.allSettled([
      gathering(connection).query(opening),
      (async () => body(queries))(),
    ]);
    if (begun.status === 'rejected' || done.status === 'rejected' || !keeps) {
      void end('ROLLBACK').catch(() => {});
      return begun.status === 'rejected'
        ? refuse(begun.reason)
        : done.status === 'rejected'
          ? refuse(done.reason)
          : done.value;
    }
    // Postgres answers the commit of a transaction that has failed by rolling it back, with no error.
    if ((await end('COMMIT').catch(refuse)).command !== 'COMMIT')
      throw new Error('A write went on after a statement had failed.');
    return done.value;
  }

  #connectionOf(queries: Queries): pg.PoolClient {
    const connection = this.#open.get(queries);
    if (!connection) throw new Error('The transaction has ended.');
    return connection;
  }

  /** Prisma's models, each call of which joins the transaction. */
  #models(): Queries {
    const call = (model: string, method: string) => async (args: unknown) =>
      this.#pool.lend(this.#connectionOf(queries), () =>
        this.#client.$transaction(async (models) =>
          (models as unknown as Models)[model]?.[method]?.(args),
        ),
      );
    const queries = new Proxy({} as Queries, {
      get: (_all, model: string) =>
        new Proxy({}, { get: (_model, method: string) => call(model, method) }),
    });
    return queries;
  }
}
