// Pages and counts of a filter by word, tag, person or file, in a time that does not grow with the board.
import { type Count, type Query } from '@vibe/board/internal';
import { folded, matching, orderOf, sql, type Dialect, type Sql } from '@vibe/store-fs/sql';
import type { RunStatement } from './insert.ts';
import { fromTallies } from './tallies.ts';

/** How many tasks are looked at first, in the page's order, to see how common matches are. */
const sampleSizeOf = (tasks: number): number => Math.max(500, Math.ceil(Math.sqrt(tasks)));

/** On a board of up to this many tasks, every count is exact. */
const SMALL_BOARD = 5000;

/**
 * The most matches that are counted exactly on a large board. At this many, gathering them takes as
 * long as walking to a page of them. A text index gives several candidates for each match.
 */
const maxExactCount = ({ keyword }: Query, tasks: number): number =>
  keyword ? 1500 : Math.max(1500, 5 * Math.sqrt(tasks));

/** Matches may thin out further on, so a page is looked for this many times as far as it should be. */
const SLACK = 4;

/** The orders in which an index has the tasks. */
const INDEXED = new Set<Query['order']>(['changed', 'board']);

type Match = [id: string, isFolded: number];

/** What is known of a filter: its first matches, and whether those are all. */
interface Found {
  matches: Match[];
  /** How many tasks each match stands for, unless they are all. */
  weight?: number;
}

/** A query without the parts that no tally counts. */
function talliedPartOf({
  keyword: _k,
  inTitle: _i,
  tags: _t,
  author: _a,
  involves: _v,
  filePath: _f,
  ...rest
}: Query): Query {
  return rest;
}

/**
 * Whether a query needs a `FilterScan`: it filters by word, tag, person or file, and the tallies
 * cover the rest.
 */
export function needsScan(query: Query): boolean {
  const { keyword, tags, author, involves, filePath } = query;
  return (
    Boolean(keyword || tags?.length || author || involves || filePath) &&
    fromTallies(0, talliedPartOf(query)) !== undefined
  );
}

const unfoldedIds = (matches: Match[]): string[] =>
  matches.flatMap(([id, isFolded]) => (isFolded ? [] : id));
const roughly = (count: number): number => Number(count.toPrecision(2));

/**
 * Pages and counts the matches of one filter, at one moment. A common word fills a page from the
 * first few tasks, long before all its tasks are gathered from an index, and for a rare word it is
 * the other way round.
 */
export class FilterScan {
  readonly #run: RunStatement;
  readonly #board: number;
  readonly #dialect: Dialect;
  readonly #query: Query;
  readonly #folded: Sql;
  #found: Promise<Found> | undefined;
  /** A lower bound on the number of matches, from the pages returned so far. */
  #least = 0;
  /** How many tasks the sample had. */
  #size = 0;

  constructor(run: RunStatement, board: number, dialect: Dialect, query: Query, cyclic: string[]) {
    this.#run = run;
    this.#board = board;
    this.#dialect = dialect;
    this.#query = query;
    this.#folded = folded(query, cyclic, dialect, true);
  }

  async page(offset: number, limit: number): Promise<string[]> {
    const { matches, weight } = await (this.#found ??= this.#sample());
    // One more than the page, to know that it is not the last.
    const wanted = offset + limit + 1;
    const first = unfoldedIds(matches);
    let ids = first;
    if (weight && first.length < wanted) {
      const reach = Math.ceil((SLACK * this.#size * wanted) / first.length);
      ids = reach < Infinity ? await this.#walk(reach, wanted) : [];
      if (ids.length < wanted) ids = unfoldedIds((await (this.#found = this.#gather())).matches);
    }
    this.#least = Math.max(this.#least, ids.length);
    return ids.slice(offset, offset + limit);
  }

  async count(): Promise<Count> {
    const { matches, weight } = await (this.#found ??= this.#sample());
    const total = unfoldedIds(matches).length;
    const hidden = matches.length - total;
    if (!weight) return { total, folded: hidden };
    return {
      total: Math.max(roughly(total * weight), this.#least),
      folded: roughly(hidden * weight),
      estimated: true,
    };
  }

  async #sample(): Promise<Found> {
    const everything: Query = { order: 'changed', includeArchived: true };
    const [candidates, all] = await Promise.all([
      this.#tallied(talliedPartOf(this.#query)),
      this.#tallied(everything),
    ]);
    if (all <= SMALL_BOARD || !INDEXED.has(this.#query.order)) return this.#gather();
    const size = (this.#size = sampleSizeOf(all));
    const matches = await this.#matches(this.#amongFirst(size));
    if (candidates <= size) return { matches };
    const inIndex = (matches.length / size) * all;
    // Titles are only ever paged, and a walk through them looks nothing up.
    if (this.#query.inTitle && matches.length > 1) return { matches, weight: candidates / size };
    if (Math.min(inIndex, candidates) > maxExactCount(this.#query, all))
      return { matches, weight: candidates / size };
    return inIndex < candidates
      ? this.#gather()
      : { matches: await this.#matches(this.#amongFirst(candidates)) };
  }

  async #tallied(query: Query): Promise<number> {
    const statement = fromTallies(this.#board, query);
    return (statement && (await this.#run<[number]>(statement))[0]?.[0]) ?? 0;
  }

  async #gather(): Promise<Found> {
    return {
      matches: await this.#matches(sql`tasks t WHERE ${matching(this.#query, 't', this.#dialect)}`),
    };
  }

  async #walk(reach: number, wanted: number): Promise<string[]> {
    const rows = await this.#run<[string]>(
      sql`SELECT id FROM ${this.#amongFirst(reach)} AND NOT ${this.#folded} ORDER BY ${[orderOf(this.#query)]} LIMIT ${wanted}`,
    );
    return rows.flat();
  }

  #matches(from: Sql): Promise<Match[]> {
    return this.#run(
      sql`SELECT id, CASE WHEN ${this.#folded} THEN 1 ELSE 0 END FROM ${from} ORDER BY ${[orderOf(this.#query)]}`,
    );
  }

  #amongFirst(size: number): Sql {
    const query = this.#query;
    const dialect = this.#dialect;
    return sql`(SELECT * FROM tasks t WHERE ${matching(talliedPartOf(query), 't', dialect)} ORDER BY ${[orderOf(query)]} LIMIT ${size}) t
      WHERE ${matching(query, 't', dialect, true)}`;
  }
}
