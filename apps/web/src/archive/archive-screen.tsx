import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Archive } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { Message } from '../controls/message.tsx';
import { useRows, type RowQuery } from '../list/load-rows.ts';
import type { Order, Sort } from '../list/order.ts';
import { SortPicker } from '../list/sort-picker.tsx';
import type { SortProps } from '../list/table-head.tsx';
import { TaskTable } from '../list/task-table.tsx';
import { NoMatch } from '../screen/no-match.tsx';
import { ScreenBar } from '../screen/screen-bar.tsx';
import { ROW_BLOCKS, Unloaded } from '../screen/unloaded.tsx';
import { filtersOf, isFiltered, useView } from '../view/address.ts';
import { t } from './messages.ts';
import { monthName, Months } from './months.tsx';

const VISIBLE_COLUMNS: Sort[] = ['title', 'status', 'priority', 'type', 'assignee', 'closed'];

interface MonthProps extends SortProps {
  label: string;
  query: RowQuery;
}

function Month(props: MonthProps): ReactNode {
  const { rows, onScrolled, ...loading } = useRows(props.query);
  if (rows) return <TaskTable {...props} rows={rows} onScrolled={onScrolled} />;
  return (
    <Unloaded failure={t('The archive can’t be loaded')} query={loading} blocks={ROW_BLOCKS} />
  );
}

/** Done and discarded tasks, by the month in which they were closed. `at` names the month. */
export function ArchiveScreen(): ReactNode {
  const view = useView();
  const filters = filtersOf(view);
  const listing = useQuery(
    trpc.tasks.months.queryOptions(filters, { placeholderData: keepPreviousData }),
  );
  const months = listing.data?.months;
  const month = (months?.find((entry) => entry.month === view.at) ?? months?.[0])?.month;
  const total = months?.reduce((sum, { count }) => sum + count, 0);
  const [order, onOrder] = useState<Order>({ sort: 'closed', descending: true });
  const sorting = { columns: VISIBLE_COLUMNS, order, onOrder };
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <ScreenBar
        title={t('Archive')}
        note={total ? t('{n, number} done or discarded', { n: total }) : undefined}
      >
        {month && <SortPicker {...sorting} />}
      </ScreenBar>
      {!months ? (
        <Unloaded failure={t('The archive can’t be loaded')} query={listing} blocks={ROW_BLOCKS} />
      ) : month ? (
        <div className="flex min-h-0 flex-1 max-md:flex-col">
          <Months months={months} shown={month} />
          <Month label={monthName(month)} query={{ ...filters, ...order, month }} {...sorting} />
        </div>
      ) : isFiltered(filters) ? (
        <NoMatch />
      ) : (
        <Message icon={Archive} title={t('Nothing is closed yet')}>
          <p>{t('Tasks that are done or discarded are kept here, by month.')}</p>
        </Message>
      )}
    </main>
  );
}
