import { sql, type Param } from '@vibe/store-fs/sql';
import { Refusal } from '@vibe/core/internal';
import { insert, type Contents, type Database, type Queries } from '@vibe/store-sql';
import { placeOf } from './connections.ts';
import { openDatabase } from './database.ts';

/** The tables with their columns, and with the one that a sequence fills. Others point at `users`. */
const TABLES = `SELECT table_name::text, array_agg(column_name::text),
    max(column_name::text) FILTER (WHERE column_default LIKE 'nextval%')
  FROM information_schema.columns WHERE table_schema = current_schema() AND table_name != 'migrations_done'
    AND table_name IN (SELECT tablename FROM pg_tables WHERE schemaname = current_schema())
  GROUP BY 1 ORDER BY table_name::text != 'users', 1`;

const SERVERS = `SELECT count(DISTINCT pid) FROM pg_stat_activity
  WHERE datname = current_database() AND application_name = 'vibe alone'`;

async function checkUnused(database: Database, queries: Queries, place: string): Promise<void> {
  if ((await queries.user.count()) + (await queries.board.count()) > 0)
    throw new Refusal(
      'E_USAGE',
      `${place} holds a team's data already.`,
      'Name an empty database. Nothing was changed.',
    );
  if ((await database.rows<[number]>(queries, [SERVERS]))[0]?.[0])
    throw new Refusal(
      'E_USAGE',
      `A server is running on ${place}.`,
      'Stop it, run this again, and then start it.',
    );
}

async function copy(
  database: Database,
  queries: Queries,
  contents: Contents,
): Promise<Record<string, number>> {
  const run = <Row extends unknown[]>(query: [string, ...Param[]]) =>
    database.rows<Row>(queries, query);
  const counts: Record<string, number> = {};
  for (const [table, columns, serial] of await run<[string, string[], string | null]>([TABLES])) {
    // A server that was started on it has left its own secret and its setup link.
    await run([`DELETE FROM "${table}"`]);
    let read = 0;
    for (const rows of contents.rows(table, columns)) {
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
  for (const [name, id, turn] of contents.queued())
    await database.queue.send(queries, name, id, turn);
  return counts;
}

/** Fills an empty database with all of another, or with none of it. Gives the rows of each table. */
export async function moveIn(address: string, contents: Contents): Promise<Record<string, number>> {
  const database = await openDatabase(address);
  return database
    .write(0, async (queries) => {
      await checkUnused(database, queries, placeOf(address));
      return copy(database, queries, contents);
    })
    .finally(() => database.close());
}
