import pg from 'pg';
import type { Sql } from '@vibe/store-fs/sql';
import { refuse } from './refusals.ts';

/** Counts and sums come as text, and all of ours fit a number. */
const types = new pg.TypeOverrides();
for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC])
  types.setTypeParser(type, Number);

/** The best way through a filter or a list, or to a limit, depends on the values, so those are planned each time. */
const PLANNED_ANEW = /\b(LIMIT|unnest|FROM tasks t WHERE)\b/;

/** Each connection keeps a plan for each name, and a statement for many rows seldom comes twice. */
const [MOST_NAMES, MOST_VALUES] = [400, 40];
const names = new Map<string, string>();

/** The name under which a statement is prepared. Planning a short one takes longer than running it. */
function nameOf(text: string, values: number): string | undefined {
  if (
    !names.has(text) &&
    names.size < MOST_NAMES &&
    values <= MOST_VALUES &&
    !PLANNED_ANEW.test(text)
  )
    names.set(text, `vibe ${names.size}`);
  return names.get(text);
}

/** Prisma takes longer over a query than Postgres does, so these go straight to the connection. */
export async function ask<Row extends unknown[]>(
  through: pg.Pool | pg.PoolClient,
  [marked, ...params]: Sql,
): Promise<Row[]> {
  let count = 0;
  const text = marked.replaceAll('?', () => `$${(count += 1)}`);
  // Postgres takes no NUL. JSON never holds one, so this touches only what is searched by.
  const values = params.map((one) => (typeof one === 'string' ? one.replaceAll('\0', ' ') : one));
  return (
    await through
      .query<Row>({ name: nameOf(text, count), text, values, types, rowMode: 'array' })
      .catch(refuse)
  ).rows;
}
