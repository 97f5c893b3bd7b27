import { sql, SQLITE, type Dialect, type Sql } from '@vibe/store-fs/sql';

/**
 * How many two-character words of a search use the index. Each scans the index's terms, so the rest
 * are checked in the text.
 */
const MAX_PAIRS = 3;

const lengthOf = (word: string): number => Array.from(word).length;

/** The tasks in whose title or text all the words are, by the trigram index of that column. */
function search(column: 'title' | 'text', words: readonly string[]): Sql {
  const index: Sql = [`search_${column}`];
  const long = words.filter((word) => lengthOf(word) > 2);
  const pairs = words.filter((word) => lengthOf(word) === 2).slice(0, MAX_PAIRS);
  const rest = words.filter((word) => !long.includes(word) && !pairs.includes(word));
  const terms = [
    ...(long.length > 0
      ? [sql`${long.map((word) => `"${word.replaceAll('"', '""')}"`).join(' ')}`]
      : []),
    // A word of two characters, as most in Chinese are, is wherever a trigram begins with it.
    ...pairs.map(
      (
        pair,
      ) => sql`(SELECT '(' || coalesce(group_concat('"' || replace(term, '"', '""') || '"', ' OR '), '""') || ')'
        FROM ${index}_terms WHERE term >= ${pair} AND term <= ${`${pair}\u{10ffff}`})`,
    ),
  ];
  const has = SQLITE.having(`texts.${column}`, rest);
  if (terms.length === 0) return sql`(SELECT num FROM texts WHERE ${has})`;
  const matches = sql`${index} MATCH (${terms.reduce((a, b) => sql`${a} || ' AND ' || ${b}`)})`;
  return rest.length === 0
    ? sql`(SELECT rowid FROM ${index} WHERE ${matches})`
    : sql`(SELECT num FROM ${index} CROSS JOIN texts ON num = ${index}.rowid WHERE ${matches} AND ${has})`;
}

/** The SQLite SQL dialect, scoped to one board. */
export function dialectOf(board: number): Dialect {
  return {
    ...SQLITE,
    key: 'num',
    hasShortcuts: true,
    own: (alias) => `${alias}.board = ${board}`,
    found: (words) => search('text', words),
    titled: (words) => search('title', words),
  };
}
