import type { Delta } from '@vibe/api';
import { STATUSES } from '@vibe/core/internal';
import { WINDOW_ROWS, withCard, type Lanes } from './lanes.ts';

/** A window that has lost more rows than this may no longer fill the screen. */
const SPARE_ROWS = 10;

/**
 * The result of {@link patchLanes}. Unless `exact`, the lanes are a best guess until they are
 * refetched.
 */
export interface Patch {
  lanes: Lanes;
  exact: boolean;
}

/** The lanes after a live update. Whether a card passes a filter is only for the server to say. */
export function patchLanes(
  old: Lanes,
  { cards, gone, overview }: Delta,
  { filtered, discarded }: { filtered: boolean; discarded: boolean },
): Patch {
  const loaded = new Set(STATUSES.flatMap((status) => old[status].cards.map(({ id }) => id)));
  const changed = new Set([...gone, ...cards.map(({ id }) => id)]);
  const allWereLoaded = [...changed].every((id) => loaded.has(id));
  const lanes = { ...old };
  let exact = !filtered;

  for (const status of STATUSES) {
    if (status === 'discarded' && !discarded) continue;
    const { offset, total, cards: before } = old[status];
    const kept = before.filter(({ id }) => !changed.has(id));
    const lane = cards
      .filter((card) => card.status === status && (!filtered || loaded.has(card.id)))
      .reduce(withCard, { offset, cards: kept, total: total - before.length + kept.length });
    const count = filtered ? lane.total : overview.counts[status];
    lanes[status] = {
      ...old[status],
      ...lane,
      cards: lane.cards.slice(0, WINDOW_ROWS + SPARE_ROWS),
      total: count,
    };
    // A card that was not loaded may have left the rows above the window.
    if (offset > 0 && (!allWereLoaded || kept.length === 0)) exact = false;
    if (lane.cards.length < Math.min(WINDOW_ROWS - SPARE_ROWS, count - lane.offset)) exact = false;
  }
  return { lanes, exact };
}
