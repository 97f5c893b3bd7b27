import type { Sql } from '@vibe/store-fs/sql';
import pg from 'pg';
import { rejectAsRefusal } from './refusals.ts';

/** Counts and sums come as text, and all of ours fit a number. */
const types = new pg.TypeOverrides();
for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC])
  types.setTypeParser(type, Number);

/**
 * Statements that are planned each time, as the best plan for a filter, a list or a limit depends
 * on the values.
 */
const NEVER_PREPARED = /\b(LIMIT|unnest|FROM tasks t WHERE)\b/;

/** Each connection keeps a plan for each name, and a statement for many rows seldom comes twice. */
const MAX_PREPARED = 400;
const MAX_PREPARED_VALUES = 40;
const names = new Map<string, string>();

/** The name under which a statement is prepared. Planning a short one takes longer than running it. */
function nameOf(text: string, values: number): string | undefined {
  if (
    !names.has(text) &&
    names.size < MAX_PREPARED &&
    values <= MAX_PREPARED_VALUES &&
    !NEVER_PREPARED.test(text)
  )
    names.set(text, `vibe ${names.size}`);
  return names.get(text);
}

/**
 * Runs SQL directly on a connection and returns its rows. Prisma would take longer over a query
 * than Postgres does.
 */
export async function queryRows<Row extends unknown[]>(
  connection: pg.Pool | pg.PoolClient,
  [marked, ...params]: Sql,
): Promise<Row[]> {
  let count = 0;
  const text = marked.replaceAll('?', () => `$${(count += 1)}`);
  // Postgres takes no NUL. JSON never holds one, so this touches only what is searched by.
  const values = params.map((param) =>
    typeof param === 'string' ? param.replaceAll('\0', ' ') : param,
  );
  return (
    await connection
      .query<Row>({ name: nameOf(text, count), text, values, types, rowMode: 'array' })
      .catch(rejectAsRefusal)
  ).rows;
}
