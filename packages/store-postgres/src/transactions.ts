import type { Client, Queries } from '@vibe/store-sql';
import type pg from 'pg';
import type { LendingPool } from './connections.ts';
import { rejectAsRefusal } from './refusals.ts';

type Models = Record<string, Record<string, (args: unknown) => Promise<unknown>>>;

/**
 * Buffers a connection's writes until the next tick, so that they take one system call and one
 * wake-up.
 */
function corkUntilNextTick(connection: pg.PoolClient): pg.PoolClient {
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

  /** The connection of the transaction `queries`, or the pool if `queries` is the client itself. */
  readonly connectionFor = (queries: Queries): pg.Pool | pg.PoolClient =>
    queries === this.#client ? this.#pool : corkUntilNextTick(this.#connectionOf(queries));

  /**
   * Runs `body` in a transaction that `beginSql` begins. Unless it `commits`, its rollback is not
   * waited for.
   */
  async run<T>(
    beginSql: string,
    { commits }: { commits: boolean },
    body: (queries: Queries) => Promise<T>,
  ): Promise<T> {
    const connection = await this.#pool.connect().catch(rejectAsRefusal);
    const queries = this.#models();
    this.#open.set(queries, connection);
    const end = (endSql: string): Promise<pg.QueryResult> => {
      this.#open.delete(queries);
      const ending = connection.query(endSql);
      ending.then(
        () => connection.release(),
        () => connection.release(true),
      );
      return ending;
    };
    const [begun, done] = await Promise.allSettled([
      corkUntilNextTick(connection).query(beginSql),
      (async () => body(queries))(),
    ]);
    if (begun.status === 'rejected' || done.status === 'rejected' || !commits) {
      void end('ROLLBACK').catch(() => {});
      return begun.status === 'rejected'
        ? rejectAsRefusal(begun.reason)
        : done.status === 'rejected'
          ? rejectAsRefusal(done.reason)
          : done.value;
    }
    // Postgres answers the commit of a transaction that has failed by rolling it back, with no error.
    if ((await end('COMMIT').catch(rejectAsRefusal)).command !== 'COMMIT')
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
