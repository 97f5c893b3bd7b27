import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { serialized } from '@vibe/board/internal';
import type { Client, Database } from '@vibe/store-sql';
import { withAdvisoryLock } from './alone.ts';
import { ask } from './ask.ts';
import { configOf, LendingPool, placeOf } from './connections.ts';
import { dialectOf } from './dialect.ts';
import { PrismaClient } from './generated/client.ts';
import { LOCKS, OURS } from './locks.ts';
import { migrate } from './migrate.ts';
import { ChangeNotifier } from './change-notifier.ts';
import { installQueues, queueOf } from './queue.ts';
import { refusalAtStart, refuse } from './refusals.ts';
import { Transactions } from './transactions.ts';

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
  const news = new ChangeNotifier(config);
  const transactions = new Transactions(pool, client);
  const { through } = transactions;

  return {
    client,
    queue: queueOf(pool, through),
    alone: withAdvisoryLock(config),
    dialect: dialectOf,
    rows: async (queries, query) => ask(through(queries), query),
    read: (body) =>
      transactions.run('BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY', { keeps: false }, body),
    async write(board, body) {
      const topics = new Set<string>();
      const lock = board
        ? `SELECT FROM boards WHERE id = ${board} FOR UPDATE`
        : `SELECT pg_advisory_xact_lock(${OURS}, ${LOCKS.noBoard})`;
      // Writes that wait in this server hold no connection, so a busy board leaves the pool to reads.
      const result = await serialized(`${place} ${board}`, () =>
        transactions.run(
          `BEGIN ISOLATION LEVEL READ COMMITTED; ${lock}`,
          { keeps: true },
          async (queries) => {
            const done = await body(queries, topics);
            // If this fails, so does the commit.
            if (topics.size > 0) news.send(through(queries), [...topics]).catch(() => {});
            return done;
          },
        ),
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
