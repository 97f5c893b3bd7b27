import { sql, type Dialect, type Sql } from '@vibe/store-fs/sql';

/** What `pairs` gives for a text that is too long to index, and so is always looked through. */
const UNINDEXED = "' '";

/** How many of a search's terms use an index. The rest are checked in the text. */
const MAX_TERMS = 8;

const isAscii = (text: string): boolean => Buffer.byteLength(text) === text.length;

const arrayLiteral = (values: readonly string[]): string =>
  `{${values.map((value) => `"${value.replaceAll(/["\\]/g, '\\$&')}"`).join()}}`;

const containsPattern = (word: string): string => `%${word.replaceAll(/[%_\\]/g, '\\$&')}%`;

/** The condition that a column contains every word. The trigram index serves LIKE, but not LIKE ALL. */
function having(column: string, words: readonly string[]): Sql {
  const patterns = words.toSorted((a, b) => b.length - a.length).map(containsPattern);
  const first = patterns.slice(0, MAX_TERMS);
  const rest = patterns.slice(MAX_TERMS);
  const has: Sql = [first.map(() => `${column} LIKE ?`).join(' AND ') || 'TRUE', ...first];
  return rest.length === 0
    ? has
    : sql`${has} AND ${[column]} LIKE ALL (${arrayLiteral(rest)}::text[])`;
}

/** What the index of pairs must have for a word. */
function termsOf(word: string): string[] {
  const characters = Array.from(word);
  const pairs = characters.slice(1).map((second, at) => `${characters[at]}${second}`);
  return (pairs.length > 0 ? pairs : characters)
    .filter((pair) => !isAscii(pair))
    .map((pair) => `'${pair.replaceAll(/['\\]/g, '\\$&')}'${pairs.length > 0 ? '' : ':*'}`);
}

/** The tasks in whose title or text all the words are, by the indexes of that column. */
function search(name: 'title' | 'text', words: readonly string[]): Sql {
  const column = `texts.${name}`;
  const terms = words.flatMap(termsOf).slice(0, MAX_TERMS);
  const paired = `(${terms.join(' & ')}) | ${UNINDEXED}`;
  // With both conditions at once, the pairs of each text that was found would be worked out again.
  const among: Sql =
    terms.length > 0
      ? sql`(SELECT * FROM texts WHERE pairs(${[column]}) @@ ${paired}::tsquery OFFSET 0)`
      : ['texts'];
  return sql`(SELECT num FROM ${among} AS texts WHERE ${having(column, words)})`;
}

/** The Postgres SQL dialect, scoped to one board. */
export function dialectOf(board: number): Dialect {
  return {
    key: 'num',
    hasShortcuts: true,
    // The planner takes a board that is not in its statistics yet for empty, and would scan it for each
    // row. This hides which board it is, so that each is planned for as a large one.
    own: (alias) => `${alias}.board = (SELECT ${board})`,
    // One value is planned in a third of the time, and is the usual case.
    each: (values) =>
      values.length === 1
        ? ['(?)', ...values]
        : ['(SELECT unnest(?::text[]))', arrayLiteral(values)],
    having,
    found: (words) => search('text', words),
    titled: (words) => search('title', words),
  };
}
