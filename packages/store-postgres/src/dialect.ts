import { sql, type Dialect, type Sql } from '@vibe/store-fs/sql';

/** What `pairs` gives for a text that is too long to index, and so is always looked through. */
const UNINDEXED = "' '";

/** The rest of a long question is checked in the text. */
const MOST_TERMS = 8;

const isAscii = (text: string): boolean => Buffer.byteLength(text) === text.length;

const listOf = (values: readonly string[]): string =>
  `{${values.map((value) => `"${value.replaceAll(/["\\]/g, '\\$&')}"`).join()}}`;

const within = (word: string): string => `%${word.replaceAll(/[%_\\]/g, '\\$&')}%`;

/** The trigram index serves a LIKE, and no LIKE ALL. */
function having(column: string, words: readonly string[]): Sql {
  const patterns = words.toSorted((a, b) => b.length - a.length).map(within);
  const [first, rest] = [patterns.slice(0, MOST_TERMS), patterns.slice(MOST_TERMS)];
  const has: Sql = [first.map(() => `${column} LIKE ?`).join(' AND ') || 'TRUE', ...first];
  return rest.length === 0 ? has : sql`${has} AND ${[column]} LIKE ALL (${listOf(rest)}::text[])`;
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
  const [column, terms] = [`texts.${name}`, words.flatMap(termsOf).slice(0, MOST_TERMS)];
  const paired = `(${terms.join(' & ')}) | ${UNINDEXED}`;
  // With both conditions at once, the pairs of each text that was found would be worked out again.
  const among: Sql =
    terms.length > 0
      ? sql`(SELECT * FROM texts WHERE pairs(${[column]}) @@ ${paired}::tsquery OFFSET 0)`
      : ['texts'];
  return sql`(SELECT num FROM ${among} AS texts WHERE ${having(column, words)})`;
}

/** Postgres's words for one board of many. */
export function dialectOf(board: number): Dialect {
  return {
    key: 'num',
    hasShortcuts: true,
    // The planner takes a board that is not in its statistics yet for empty, and would scan it for each
    // row. This hides which board it is, so that each is planned for as a large one.
    own: (alias) => `${alias}.board = (SELECT ${board})`,
    // One value is planned in a third of the time, and is the usual case.
    each: (values) =>
      values.length === 1 ? ['(?)', ...values] : ['(SELECT unnest(?::text[]))', listOf(values)],
    having,
    found: (words) => search('text', words),
    titled: (words) => search('title', words),
  };
}
