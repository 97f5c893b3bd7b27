import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Card, InputOf } from '@vibe/api';
import { previewCardEdit } from '@vibe/core/internal';
import { useMemo, useState } from 'react';
import { api } from '../api/client.ts';
import { previews } from '../changes/write.ts';
import { useLastKnown } from '../screen/last-known.ts';
import { useSignal } from '../view/signal.ts';

// One window is loaded around the rows in sight, so that the table's length costs nothing.
const WINDOW_ROWS = 160;
const WINDOW_STEP = 50;
const ROWS_ABOVE = 25;

/** Which tasks a table holds, and in which order. */
export type RowQuery = Omit<InputOf<'listCards'>, 'limit' | 'cursor'>;

/** The loaded part of a table. */
export interface Rows {
  cards: Card[];
  /** The place of the first card in the whole table. */
  offset: number;
  total: number;
  estimated?: boolean;
  /** The query that these rows answer, as JSON. */
  source: string;
}

/** A table's rows, and the way to tell it which are in sight. */
export interface LoadedRows {
  rows: Rows | undefined;
  error: Error | null;
  refetch: () => unknown;
  onScrolled: (firstRow: number) => void;
}

/** Loads the rows in sight, with the edits that are under way laid over them. */
export function useRows(query: RowQuery): LoadedRows {
  const source = JSON.stringify(query);
  const [position, setPosition] = useState({ source, offset: 0 });
  if (position.source !== source) setPosition({ source, offset: 0 });
  const { offset } = position;
  const { data, error, refetch } = useQuery({
    queryKey: ['rows', source, offset],
    queryFn: async (): Promise<Rows> => {
      const page = { limit: WINDOW_ROWS, cursor: offset ? String(offset) : undefined };
      const { cards, total, estimated } = await api.tasks.cards.query({ ...query, ...page });
      return { cards, total, estimated, offset, source };
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const lastKnown = useLastKnown(data);
  const pending = useSignal(previews);
  const rows = useMemo(() => {
    const edited = (card: Card): Card =>
      pending.reduce(
        (shown, { id, edit }) => (edit && id === card.id ? previewCardEdit(shown, edit) : shown),
        card,
      );
    return lastKnown && { ...lastKnown, cards: lastKnown.cards.map(edited) };
  }, [lastKnown, pending]);

  const onScrolled = (firstRow: number): void => {
    const wanted = Math.max(0, Math.floor((firstRow - ROWS_ABOVE) / WINDOW_STEP) * WINDOW_STEP);
    if (wanted !== offset) setPosition({ source, offset: wanted });
  };
  // Rows of another query would pass for this one's answer.
  return { rows: error && rows?.source !== source ? undefined : rows, error, refetch, onScrolled };
}
