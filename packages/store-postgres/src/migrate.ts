import { Refusal } from '@vibe/core/internal';
import type { ClientBase } from 'pg';
import { LOCK_NAMESPACE, LOCKS } from './locks.ts';
import { MIGRATIONS } from './migrations.ts';

const OLDEST_POSTGRES = 14;

/** How many migrations a database has had. Refuses one that Vibe can't use. */
async function versionOf(connection: ClientBase, displayAddress: string): Promise<number> {
  const { rows } = await connection.query<{ major: number; encoding: string; tables: string[] }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major, getdatabaseencoding() AS encoding,
      ARRAY(SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()) AS tables`,
  );
  const { major = 0, encoding, tables = [] } = rows[0] ?? {};
  const remedy =
    'Make an empty one: createdb --encoding UTF8 --template template0 --owner <user> <name>';
  if (major < OLDEST_POSTGRES)
    throw new Refusal(
      'E_USAGE',
      `${displayAddress} is on Postgres ${major}.`,
      `Use ${OLDEST_POSTGRES} or later.`,
    );
  if (encoding !== 'UTF8')
    throw new Refusal(
      'E_USAGE',
      `${displayAddress} holds text as ${encoding}, not as UTF8.`,
      remedy,
    );
  if (tables.length === 0) return 0;
  if (!tables.includes('migrations_done'))
    throw new Refusal('E_USAGE', `${displayAddress} holds another program's tables.`, remedy);
  const version = (await connection.query('SELECT 1 FROM migrations_done')).rows.length;
  if (version <= MIGRATIONS.length) return version;
  throw new Refusal(
    'E_FORMAT_NEWER',
    `${displayAddress} is at version ${version}, and this Vibe knows ${MIGRATIONS.length}.`,
    'Install a newer Vibe. Nothing was changed.',
  );
}

/**
 * Brings a database up to date, in one transaction, and then runs `afterMigrating`. Of servers that start
 * together one does this while the others wait. They go on when the connection has ended.
 */
export async function migrate(
  connection: ClientBase,
  displayAddress: string,
  { existing }: { existing: boolean },
  afterMigrating: () => Promise<unknown>,
): Promise<void> {
  await connection.query('SELECT pg_advisory_lock($1, $2)', [LOCK_NAMESPACE, LOCKS.migrating]);
  const applied = await versionOf(connection, displayAddress);
  if (existing && applied === 0)
    throw new Refusal(
      'E_NOT_FOUND',
      `${displayAddress} holds no team server's data.`,
      'Give --database-url the address that the server was started with.',
    );
  await connection.query('BEGIN');
  if (applied === 0)
    await connection.query(
      'CREATE TABLE migrations_done (version integer PRIMARY KEY, at timestamptz NOT NULL DEFAULT now())',
    );
  for (const [at, sql] of [...MIGRATIONS.entries()].slice(applied)) {
    await connection.query(sql);
    await connection.query('INSERT INTO migrations_done VALUES ($1)', [at + 1]);
  }
  await connection.query('COMMIT');
  await afterMigrating();
}
