import type { Database } from '@vibe/store-sql';
import { openDatabase as openSqlite } from '@vibe/store-sqlite';

/** Where a team server's data is: in a folder, or in Postgres. */
export type Storage = { data: string } | { databaseUrl: string };

/** Opens it, migrating it first. It is made, unless it must be `existing`. */
export async function openDatabase(
  storage: Storage,
  options?: { existing?: boolean },
): Promise<Database> {
  return 'data' in storage
    ? openSqlite(storage.data, options)
    : (await import('@vibe/store-postgres')).openDatabase(storage.databaseUrl, options);
}
