import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { inTurn } from '@vibe/board';
import type { Client, Database, Queries } from '@vibe/store-sql';
import { aloneBy } from './alone.ts';
import { ask } from './ask.ts';
import { configOf, LendingPool, placeOf, type Loan } from './connections.ts';
import { dialectOf } from './dialect.ts';
import { PrismaClient } from './generated/client.ts';
import { LOCKS, OURS } from './locks.ts';
import { migrate } from './migrate.ts';
import { News } from './news.ts';
import { installQueues, queueOf } from './queue.ts';
import { refusalAtStart, refuse } from './refusals.ts';

/** The pool has a limit of its own on waiting, so these need only end a transaction that hangs. */
const LIMITS = { maxWait: 120_000, timeout: 3_600_000 };

/** Opens the database at an address, migrating it first. It may be empty, unless it must be `existing`. */
export async function openDatabase(address: string, { existing = false } = {}): Promise<Database> {
  const [place, config] = [placeOf(address), configOf(address)];
  const [pool, first] = [new LendingPool(address), new pg.Client(config).on('error', () => {})];
  try {
    await first.connect();
    await migrate(first, place, { existing }, () => installQueues(first));
  } catch (error) {
    await pool.end();
    throw refusalAtStart(error, place);
  } finally {
    await first.end();
  }
  // Both clients come from one schema, so one's types serve for the other.
  const client = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: LIMITS,
  }).$extends({
    query: { $allOperations: ({ args, query }) => query(args).catch(refuse) },
  }) as unknown as Client;
  const news = new News(config);
  const connections = new WeakMap<Queries, pg.PoolClient>();
  const through = (queries: Queries): pg.Pool | pg.PoolClient => connections.get(queries) ?? pool;

  function transaction<T>(opening: string, body: (queries: Queries) => Promise<T>): Promise<T> {
    const loan: Loan = {};
    const begin = (): Promise<T> =>
      client.$transaction(async (queries) => {
        if (!loan.connection) throw new Error('Prisma began a transaction outside its pool.');
        connections.set(queries, loan.connection);
        try {
          await loan.connection.query(opening);
          return await body(queries);
        } finally {
          connections.delete(queries);
        }
      });
    return pool.lend(loan, begin).catch(refuse);
  }

  return {
    client,
    queue: queueOf(pool, through),
    alone: aloneBy(config),
    dialect: dialectOf,
    rows: (queries, query) => ask(through(queries), query),
    read: (body) => transaction('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY', body),
    async write(board, body) {
      const topics = new Set<string>();
      const lock = board
        ? `SELECT FROM boards WHERE id = ${board} FOR UPDATE`
        : `SELECT pg_advisory_xact_lock(${OURS}, ${LOCKS.noBoard})`;
      // Writes that wait in this server hold no connection, so a busy board leaves the pool to reads.
      const result = await inTurn(`${place} ${board}`, () =>
        transaction(`SET TRANSACTION ISOLATION LEVEL READ COMMITTED; ${lock}`, async (queries) => {
          const done = await body(queries, topics);
          // Sent even with no topic: Postgres commits a transaction that has failed by rolling it back, with no error.
          await news.send(through(queries), [...topics]);
          return done;
        }),
      );
      for (const topic of topics) news.announce(topic);
      return result;
    },
    announce(topic) {
      news.announce(topic);
      // If this is lost the others have lost the database too, and look again when they have it back.
      news.send(pool, [topic]).catch(() => {});
    },
    listen: (topic, onNews) => news.listen(topic, onNews),
    async close() {
      await news.close();
      await client.$disconnect();
      await pool.end();
    },
  };
}
