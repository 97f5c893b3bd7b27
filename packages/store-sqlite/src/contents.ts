import type { Param } from '@vibe/store-fs/sql';
import { Refusal } from '@vibe/core/internal';
import type { Contents } from '@vibe/store-sql';
import { takeTurn } from './alone.ts';
import { connect } from './connection.ts';
import { existingIn, openDatabase } from './database.ts';

/** An attachment may be 50 MiB, and so those go singly. */
const ROWS_AT_ONCE = 500;

/** Gives `work` all that a stopped server's folder holds. Nothing can be written to it meanwhile. */
export async function withContents<T>(
  folder: string,
  work: (contents: Contents) => Promise<T>,
): Promise<T> {
  const turn = takeTurn(existingIn(folder));
  if (!turn)
    throw new Refusal(
      'E_USAGE',
      `A server is running on ${folder}, and what it wrote after the move would be left behind.`,
      'Stop it, and run this again.',
    );
  try {
    await (await openDatabase(folder)).close();
    const db = connect(existingIn(folder));
    const all = <Row>(query: string, ...values: Param[]): Row[] =>
      db.prepare(query).raw().all(values) as Row[];
    try {
      db.exec('BEGIN IMMEDIATE');
      return await work({
        *rows(table, columns) {
          const asking = `SELECT rowid, ${columns.map((name) => `"${name}"`).join()} FROM "${table}"
            WHERE rowid > ? ORDER BY rowid LIMIT ${table === 'files' ? 1 : ROWS_AT_ONCE}`;
          for (
            let found = all<Param[]>(asking, 0);
            found.length > 0;
            found = all(asking, found.at(-1)?.[0] ?? 0)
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
    turn();
  }
}
