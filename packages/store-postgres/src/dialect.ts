import { sql, type Dialect, type Sql } from '@vibe/board';

/** How many characters `grams` keeps from each place in a text. */
const GRAM = 4;

/** What `grams` gives for a text that is too long to index, and so is always looked through. */
const UNINDEXED = "' '";

/** The rest of a long question is checked in the text. */
const MOST_TERMS = 8;

const listOf = (values: readonly string[]): string =>
  `{${values.map((value) => `"${value.replaceAll(/["\\]/g, '\\$&')}"`).join()}}`;

function having(column: string, words: readonly string[]): Sql {
  // The first word rules out most rows, at a fraction of what walking the list costs.
  const [first = '', ...others] = words.toSorted((a, b) => b.length - a.length);
  const has = sql`${[column]} LIKE ${within(first)}`;
  return others.length === 0
    ? has
    : sql`${has} AND ${[column]} LIKE ALL (${listOf(others.map(within))}::text[])`;
}

function within(word: string): string {
  return `%${word.replaceAll(/[%_\\]/g, '\\$&')}%`;
}

/** What the index must have for a word: a gram that begins with it, or grams that cover it. */
function termsOf(word: string): string[] {
  const characters = Array.from(word);
  const quoted = (at: number): string =>
    `'${characters
      .slice(at, at + GRAM)
      .join('')
      .replaceAll(/['\\]/g, '\\$&')}'`;
  // Nearly every text has any one letter.
  if (/^[ -~]$/.test(word)) return [];
  if (characters.length < GRAM) return [`${quoted(0)}:*`];
  const last = characters.length - GRAM;
  return [...new Set([0, last, last >> 1])].map(quoted);
}

/** The tasks in whose title or text all the words are, by the index of that column. */
function search(column: 'title' | 'text', words: readonly string[]): Sql {
  const terms = words.flatMap(termsOf).slice(0, MOST_TERMS);
  const has = having(`texts.${column}`, words);
  if (terms.length === 0) return sql`(SELECT num FROM texts WHERE ${has})`;
  const asked = `(${terms.join(' & ')}) | ${UNINDEXED}`;
  return sql`(SELECT num FROM texts WHERE grams(${[`texts.${column}`]}) @@ ${asked}::tsquery AND ${has})`;
}

/** Postgres's words for one board of many. */
export function dialectOf(board: number): Dialect {
  return {
    key: 'num',
    hasShortcuts: true,
    own: (alias) => `${alias}.board = ${board}`,
    // One value is planned in a third of the time, and is the usual case.
    each: (values) =>
      values.length === 1 ? ['(?)', ...values] : ['(SELECT unnest(?::text[]))', listOf(values)],
    having,
    found: (words) => search('text', words),
    titled: (words) => search('title', words),
  };
}
