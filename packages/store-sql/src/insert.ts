import { sql, type Param, type Sql } from '@vibe/store-fs/sql';

/** Runs one statement of a write. */
export type Run = <Row extends unknown[]>(query: Sql) => Promise<Row[]>;

/** Well under what any database lets one statement bind. */
const ROWS_AT_ONCE = 500;

/** Adds any number of rows. `conflict` is what follows ON CONFLICT, and may return rows. */
export async function insert<Row extends unknown[]>(
  run: Run,
  into: string,
  rows: readonly Param[][],
  conflict = 'DO NOTHING',
): Promise<Row[]> {
  const sent = Array.from({ length: Math.ceil(rows.length / ROWS_AT_ONCE) }, (_, part) => {
    const some = rows.slice(part * ROWS_AT_ONCE, (part + 1) * ROWS_AT_ONCE);
    const values: Sql = [
      some.map((row) => `(${row.map(() => '?').join()})`).join(),
      ...some.flat(),
    ];
    return run<Row>(sql`INSERT INTO ${[into]} VALUES ${values} ON CONFLICT ${[conflict]}`);
  });
  return (await Promise.all(sent)).flat();
}
