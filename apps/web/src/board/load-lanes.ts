import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { STATUSES, type Status } from '@vibe/core/internal';
import { useMemo } from 'react';
import { api, queryClient } from '../api/client.ts';
import type { Place } from '../changes/preview.ts';
import { previews } from '../changes/write.ts';
import { useLastKnown } from '../screen/last-known.ts';
import { updateSelected } from '../selection/selection.ts';
import { filtersOf, type Filters, type View } from '../view/address.ts';
import { createSignal, useSignal } from '../view/signal.ts';
import { EMPTY_LANE, previewLanes, WINDOW_ROWS, type Lane, type Lanes } from './lanes.ts';

const WINDOW_STEP = 40;
const ROWS_ABOVE = 15;

type Offsets = Partial<Record<Status, number>>;

/** The filters with which the columns are fetched. */
export type LaneQuery = Filters & Pick<View, 'discarded'>;

const windowOffsets = createSignal<Offsets>({});

/** Records a column's first visible row, so that the rows around it are loaded. */
export function onScrolled(status: Status, firstRow: number): void {
  const offset = Math.max(0, Math.floor((firstRow - ROWS_ABOVE) / WINDOW_STEP) * WINDOW_STEP);
  const old = windowOffsets.get();
  if ((old[status] ?? 0) !== offset) windowOffsets.set({ ...old, [status]: offset });
}

async function fetchLanes(view: LaneQuery, offsets: Offsets): Promise<Lanes> {
  const { discarded, ...filters } = view;
  const fetchLane = async (status: Status): Promise<[Status, Lane]> => {
    if (status === 'discarded' && !discarded) return [status, EMPTY_LANE];
    const offset = offsets[status] ?? 0;
    const page = { limit: WINDOW_ROWS, cursor: offset ? String(offset) : undefined };
    const { cards, total, estimated } = await api.tasks.cards.query({
      ...filters,
      ...page,
      status,
    });
    return [status, { cards, total, estimated, offset }];
  };
  const lanes = await Promise.all(STATUSES.map(fetchLane));
  updateSelected(lanes.flatMap(([, lane]) => lane.cards));
  // A task that moves between two of these reads is in both. The next live update settles it.
  const seen = new Set<string>();
  for (const [, lane] of lanes.toReversed()) {
    const cards = lane.cards.filter(({ id }) => !seen.has(id) && seen.add(id));
    lane.total -= lane.cards.length - cards.length;
    lane.cards = cards;
  }
  return Object.fromEntries(lanes) as Lanes;
}

/** Loads all columns as one snapshot, so that a moving card is never in two of them. */
export function useLanes(view: View): { lanes: Lanes | undefined; error: Error | null } {
  const query: LaneQuery = { ...filtersOf(view), discarded: view.discarded };
  const offsets = useSignal(windowOffsets);
  const enabled = view.screen === 'board';
  const { data, error } = useQuery({
    queryKey: ['lanes', query, offsets],
    queryFn: () => fetchLanes(query, offsets),
    enabled,
    meta: { patched: 'lanes' },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  // Scrolling or filtering with the server away fails, and should not blank the board.
  const lastKnown = useLastKnown(data);

  const pending = useSignal(previews);
  const lanes = useMemo(() => lastKnown && previewLanes(lastKnown, pending), [lastKnown, pending]);
  return { lanes, error: enabled ? error : null };
}

/** The place above a column's first loaded card, where a person will see what they put there. */
export function topOf(status: Status): Place {
  const [found] = queryClient.getQueriesData<Lanes>({ queryKey: ['lanes'], type: 'active' });
  const first = found?.[1]?.[status].cards[0];
  return first ? { before: first.id } : {};
}
