import { findWord } from '@vibe/core/internal';

/** What a table can be sorted by. */
export const SORTS = [
  'priority',
  'title',
  'status',
  'type',
  'assignee',
  'created',
  'changed',
  'closed',
] as const;

/** A column that a table can be sorted by. */
export type Sort = (typeof SORTS)[number];

/** The order of a table's rows. */
export interface Order {
  sort: Sort;
  descending: boolean;
}

const DATE_SORTS: readonly Sort[] = ['created', 'changed', 'closed'];

/** Reads an order such as `title` or `-created`. Anything else is the latest change first. */
export function parseOrder(text = ''): Order {
  const sort = findWord(SORTS, text);
  return sort ? { sort, descending: text.startsWith('-') } : { sort: 'changed', descending: true };
}

/** An order as the URL holds it. */
export function formatOrder({ sort, descending }: Order): string {
  return descending ? `-${sort}` : sort;
}

/** The order after a column is chosen: turned round if it was that one, and dates newest first. */
export function orderBy(sort: Sort, current: Order): Order {
  return {
    sort,
    descending: sort === current.sort ? !current.descending : DATE_SORTS.includes(sort),
  };
}
