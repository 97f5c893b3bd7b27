import { sql, type Param, type Sql } from '@vibe/store-fs/sql';

/** Runs one statement of a write. */
export type RunStatement = <Row extends unknown[]>(query: Sql) => Promise<Row[]>;

/** Well under what any database lets one statement bind. */
const BATCH_ROWS = 500;

/** Inserts any number of rows, in batches. `conflict` is what follows ON CONFLICT, and may return rows. */
export async function insert<Row extends unknown[]>(
  run: RunStatement,
  into: string,
  rows: readonly Param[][],
  conflict = 'DO NOTHING',
): Promise<Row[]> {
  const sent = Array.from({ length: Math.ceil(rows.length / BATCH_ROWS) }, (_, part) => {
    const batch = rows.slice(part * BATCH_ROWS, (part + 1) * BATCH_ROWS);
    const values: Sql = [
      batch.map((row) => `(${row.map(() => '?').join()})`).join(),
      ...batch.flat(),
    ];
    return run<Row>(sql`INSERT INTO ${[into]} VALUES ${values} ON CONFLICT ${[conflict]}`);
  });
  return (await Promise.all(sent)).flat();
}
