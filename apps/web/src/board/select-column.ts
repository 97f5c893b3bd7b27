import type { Status } from '@vibe/core/internal';
import { toast } from 'sonner';
import { api } from '../api/client.ts';
import { reasonOf } from '../api/failure.ts';
import { MAX_SELECTED, select } from '../selection/selection.ts';
import { filtersOf, currentView } from '../view/address.ts';
import { t } from './messages.ts';

/** Selects a column's tasks that pass the filters, loaded or not. */
export async function selectColumn(status: Status): Promise<void> {
  try {
    const query = { status, ...filtersOf(currentView()), limit: MAX_SELECTED };
    const { cards, total } = await api.tasks.cards.query(query);
    select(cards);
    if (total > cards.length)
      toast(t('Selected the first {n, number}, which is the most at once', { n: MAX_SELECTED }));
  } catch (error) {
    toast.error(t('Not selected'), { description: reasonOf(error) });
  }
}
