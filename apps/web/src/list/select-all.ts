import { toast } from 'sonner';
import { api } from '../api/client.ts';
import { reasonOf } from '../api/failure.ts';
import { MAX_SELECTED, select } from '../selection/selection.ts';
import type { RowQuery } from './load-rows.ts';
import { t } from './messages.ts';

/** Selects a table's tasks, loaded or not: all of them, or the first that one write can edit. */
export async function selectAll(query: RowQuery): Promise<void> {
  try {
    const { cards, total } = await api.tasks.cards.query({ ...query, limit: MAX_SELECTED });
    select(cards);
    if (total <= cards.length) return;
    toast(t('The first {n} of {total, number} tasks are selected', { n: cards.length, total }));
  } catch (error) {
    toast.error(t('Nothing was selected'), { description: reasonOf(error) });
  }
}
