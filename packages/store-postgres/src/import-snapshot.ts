import { Refusal } from '@vibe/core/internal';
import { sql, type Param } from '@vibe/store-fs/sql';
import { insert, type Database, type DatabaseSnapshot, type Queries } from '@vibe/store-sql';
import { redactAddress } from './connections.ts';
import { openDatabase } from './database.ts';

/** The tables with their columns, and with the one that a sequence fills. Others point at `users`. */
const TABLES = `SELECT table_name::text, array_agg(column_name::text),
    max(column_name::text) FILTER (WHERE column_default LIKE 'nextval%')
  FROM information_schema.columns WHERE table_schema = current_schema() AND table_name != 'migrations_done'
    AND table_name IN (SELECT tablename FROM pg_tables WHERE schemaname = current_schema())
  GROUP BY 1 ORDER BY table_name::text != 'users', 1`;

const SERVERS = `SELECT count(DISTINCT pid) FROM pg_stat_activity
  WHERE datname = current_database() AND application_name = 'vibe alone'`;

async function checkUnused(
  database: Database,
  queries: Queries,
  displayAddress: string,
): Promise<void> {
  if ((await queries.user.count()) + (await queries.board.count()) > 0)
    throw new Refusal(
      'E_USAGE',
      `${displayAddress} holds a team's data already.`,
      'Name an empty database. Nothing was changed.',
    );
  if ((await database.rows<[number]>(queries, [SERVERS]))[0]?.[0])
    throw new Refusal(
      'E_USAGE',
      `A server is running on ${displayAddress}.`,
      'Stop it, run this again, and then start it.',
    );
}

async function copy(
  database: Database,
  queries: Queries,
  snapshot: DatabaseSnapshot,
): Promise<Record<string, number>> {
  const run = <Row extends unknown[]>(query: [string, ...Param[]]) =>
    database.rows<Row>(queries, query);
  const counts: Record<string, number> = {};
  for (const [table, columns, serial] of await run<[string, string[], string | null]>([TABLES])) {
    // A server that was started on it has left its own secret and its setup link.
    await run([`DELETE FROM "${table}"`]);
    let read = 0;
    for (const rows of snapshot.rows(table, columns)) {
      await insert(run, `"${table}" (${columns.map((name) => `"${name}"`).join()})`, rows);
      read += rows.length;
    }
    const [[kept] = []] = await run<[number]>([`SELECT count(*) FROM "${table}"`]);
    if (kept !== read) throw new Error(`${read} rows of ${table} were read, and ${kept} kept.`);
    if (serial)
      await run(
        sql`SELECT setval(pg_get_serial_sequence(${table}, ${serial}), ${[`max("${serial}")) FROM "${table}"`]}`,
      );
    await run([`ANALYZE "${table}"`]);
    counts[table] = read;
  }
  for (const [name, id, options] of snapshot.queued())
    await database.queue.send(queries, name, id, options);
  return counts;
}

/** Copies a snapshot into an empty database, all or nothing. Returns the number of rows in each table. */
export async function importSnapshot(
  address: string,
  snapshot: DatabaseSnapshot,
): Promise<Record<string, number>> {
  const database = await openDatabase(address);
  return database
    .write(0, async (queries) => {
      await checkUnused(database, queries, redactAddress(address));
      return copy(database, queries, snapshot);
    })
    .finally(() => database.close());
}
