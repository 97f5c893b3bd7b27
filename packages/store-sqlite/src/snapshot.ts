import { Refusal } from '@vibe/core/internal';
import type { Param } from '@vibe/store-fs/sql';
import type { DatabaseSnapshot } from '@vibe/store-sql';
import { tryServerLock } from './advisory-lock.ts';
import { connect } from './connection.ts';
import { existingDatabaseFileIn, openDatabase } from './database.ts';

/** How many rows are read at once. Attachments are read singly, as one may be 50 MiB. */
const BATCH_ROWS = 500;

/** Gives `work` all that a stopped server's folder holds. Nothing can be written to it meanwhile. */
export async function withSnapshot<T>(
  folder: string,
  work: (snapshot: DatabaseSnapshot) => Promise<T>,
): Promise<T> {
  const releaseLock = tryServerLock(existingDatabaseFileIn(folder));
  if (!releaseLock)
    throw new Refusal(
      'E_USAGE',
      `A server is running on ${folder}, and what it wrote after the move would be left behind.`,
      'Stop it, and run this again.',
    );
  try {
    await (await openDatabase(folder)).close();
    const db = connect(existingDatabaseFileIn(folder));
    const all = <Row>(query: string, ...values: Param[]): Row[] =>
      db.prepare(query).raw().all(values) as Row[];
    try {
      db.exec('BEGIN IMMEDIATE');
      return await work({
        *rows(table, columns) {
          const pageQuery = `SELECT rowid, ${columns.map((name) => `"${name}"`).join()} FROM "${table}"
            WHERE rowid > ? ORDER BY rowid LIMIT ${table === 'files' ? 1 : BATCH_ROWS}`;
          for (
            let found = all<Param[]>(pageQuery, 0);
            found.length > 0;
            found = all(pageQuery, found.at(-1)?.[0] ?? 0)
          )
            yield found.map((row) => row.slice(1));
        },
        // What a worker has taken is queued again if that worker never comes back.
        queued: () =>
          all<[string, string, number, number]>(
            'SELECT name, id, at, first FROM queued WHERE NOT taken ORDER BY key',
          ).map(([name, id, at, first]) => [name, id, { at, first: first === 1 }]),
      });
    } finally {
      if (db.inTransaction) db.exec('ROLLBACK');
      db.close();
    }
  } finally {
    releaseLock();
  }
}
