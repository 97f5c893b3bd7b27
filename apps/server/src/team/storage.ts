import type { Database } from '@vibe/store-sql';
import { openDatabase as openSqlite, withSnapshot } from '@vibe/store-sqlite';

/** Where a team server's data is: in a folder, or in Postgres. */
export type Storage = { data: string } | { databaseUrl: string };

/** Opens a team server's database, migrating it first. It is created, unless it must be `existing`. */
export async function openDatabase(
  storage: Storage,
  options?: { existing?: boolean },
): Promise<Database> {
  return 'data' in storage
    ? openSqlite(storage.data, options)
    : (await import('@vibe/store-postgres')).openDatabase(storage.databaseUrl, options);
}

/** Copies a stopped server's folder into an empty Postgres database. Gives the rows of each table. */
export async function moveToPostgres(
  data: string,
  databaseUrl: string,
): Promise<Record<string, number>> {
  const { importSnapshot } = await import('@vibe/store-postgres');
  return withSnapshot(data, (snapshot) => importSnapshot(databaseUrl, snapshot));
}
