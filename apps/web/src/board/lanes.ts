import type { Card } from '@vibe/api';
import { previewCardEdit, compareBoardOrder, STATUSES, type Status } from '@vibe/core/internal';
import { type Place, type Preview } from '../changes/preview.ts';

/** How many rows a column loads around the visible ones, so that its length costs nothing. */
export const WINDOW_ROWS = 100;

/** The part of a column that is loaded: `cards` starts at row `offset` of `total`. */
export interface Lane {
  cards: Card[];
  offset: number;
  total: number;
  estimated?: boolean;
}

/** Every column's lane. */
export type Lanes = Record<Status, Lane>;

/** The lane of a column with no cards. */
export const EMPTY_LANE: Lane = { cards: [], offset: 0, total: 0 };

/** A lane's card count as text, with `~` in front if it is an estimate. */
export const formatCount = ({ total, estimated }: Lane, locale: string): string =>
  `${estimated ? '~' : ''}${total.toLocaleString(locale)}`;

function insertAt(lane: Lane, index: number, card: Card): Lane {
  return { ...lane, cards: lane.cards.toSpliced(index, 0, card), total: lane.total + 1 };
}

/** A lane with one more card, in the board's order. One that lies outside the window is only counted. */
export function withCard(lane: Lane, card: Card): Lane {
  const { cards, offset, total } = lane;
  const index = cards.findIndex((other) => compareBoardOrder(card, other) < 0);
  if (index === 0 && offset > 0) return { cards, offset: offset + 1, total: total + 1 };
  if (index >= 0) return insertAt(lane, index, card);
  const endIsLoaded = offset + cards.length >= total;
  return endIsLoaded ? insertAt(lane, cards.length, card) : { ...lane, total: total + 1 };
}

function withCardAt(lane: Lane, card: Card, { before, after }: Place): Lane {
  const neighbour = lane.cards.findIndex(({ id }) => id === (before ?? after));
  return neighbour < 0 ? withCard(lane, card) : insertAt(lane, neighbour + (after ? 1 : 0), card);
}

function withAdded(lanes: Lanes, card: Card): Lanes {
  const lane = lanes[card.status];
  // A live update may bring the real card before the write's own answer has named it.
  if (lane.cards.some(({ title }) => title === card.title)) return lanes;
  return { ...lanes, [card.status]: withCard(lane, card) };
}

function withPreview(lanes: Lanes, { id, edit = {}, added, deleted }: Preview): Lanes {
  if (added) return withAdded(lanes, added);
  const original = STATUSES.flatMap((status) => lanes[status].cards).find((card) => card.id === id);
  if (!original) return lanes;
  const source = lanes[original.status];
  const index = source.cards.indexOf(original);
  const rest: Lanes = {
    ...lanes,
    [original.status]: {
      ...source,
      cards: source.cards.toSpliced(index, 1),
      total: source.total - 1,
    },
  };
  if (deleted) return rest;
  const card = previewCardEdit(original, edit);
  const target = rest[card.status];
  const keepsPosition = card.status === original.status && !edit.before && !edit.after;
  return {
    ...rest,
    [card.status]: keepsPosition ? insertAt(target, index, card) : withCardAt(target, card, edit),
  };
}

/** The board as it will be once the writes under way have landed. */
export function previewLanes(lanes: Lanes, previews: readonly Preview[]): Lanes {
  return previews.reduce(withPreview, lanes);
}
