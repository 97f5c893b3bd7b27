import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@vibe/core/internal';
import type Libsql from 'libsql';
import { connect, isBusy } from './connection.ts';
import { MIGRATIONS } from './migrations.ts';

/** Marks a file as ours: "Vibe" in ASCII. */
const APPLICATION_ID = 0x56696265;

/** Long enough for another server to migrate a large database. */
const BUSY_TIMEOUT_MS = 120_000;

const firstValue = (db: Libsql.Database, query: string): unknown =>
  (db.prepare(query).raw().all([]) as unknown[][])[0]?.[0];

/** How many migrations a database has had. Refuses one that is not ours, or is from a later Vibe. */
export function versionOf(db: Libsql.Database, file: string): number {
  const version = Number(firstValue(db, 'PRAGMA user_version'));
  if (
    firstValue(db, 'PRAGMA application_id') !== APPLICATION_ID &&
    firstValue(db, 'SELECT count(*) FROM sqlite_schema')
  )
    throw new Refusal(
      'E_USAGE',
      `${file} is another program's database.`,
      'Name one that Vibe made. Nothing was changed.',
    );
  if (version <= MIGRATIONS.length) return version;
  throw new Refusal(
    'E_FORMAT_NEWER',
    `${file} is at version ${version}, and this Vibe knows ${MIGRATIONS.length}.`,
    'Install a newer Vibe. Nothing was changed.',
  );
}

function apply(db: Libsql.Database, file: string): void {
  db.exec('BEGIN');
  const applied = versionOf(db, file);
  db.exec('COMMIT; PRAGMA journal_mode = WAL');
  if (applied === MIGRATIONS.length) return;
  // With foreign keys on, rebuilding a table would delete the rows that point at it.
  db.exec('PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE');
  // Another server may have got here first.
  for (const sql of MIGRATIONS.slice(versionOf(db, file))) db.exec(sql);
  db.exec(
    `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}; COMMIT`,
  );
}

/** Brings a database up to date, in one transaction. It is made if there is none. */
export async function migrate(file: string): Promise<void> {
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; await sleep(20 + Math.random() * 80)) {
    let db: Libsql.Database | undefined;
    try {
      return apply((db = connect(file)), file);
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
    } finally {
      if (db?.inTransaction) db.exec('ROLLBACK');
      db?.close();
    }
  }
}
