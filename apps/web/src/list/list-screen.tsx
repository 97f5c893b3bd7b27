import { Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Message } from '../controls/message.tsx';
import { NoMatch } from '../screen/no-match.tsx';
import { ScreenBar } from '../screen/screen-bar.tsx';
import { ROW_BLOCKS, Unloaded } from '../screen/unloaded.tsx';
import { filtersOf, isFiltered, navigate, useView } from '../view/address.ts';
import { useRows } from './load-rows.ts';
import { t } from './messages.ts';
import { formatOrder, parseOrder, type Sort } from './order.ts';
import { SortPicker } from './sort-picker.tsx';
import type { SortProps } from './table-head.tsx';
import { TaskTable } from './task-table.tsx';

const VISIBLE_COLUMNS: Sort[] = [
  'title',
  'status',
  'priority',
  'type',
  'assignee',
  'created',
  'changed',
];

/** The tasks as a table, in the order that `at` names. */
export function ListScreen(): ReactNode {
  const view = useView();
  const order = parseOrder(view.at);
  const query = { ...filtersOf(view), ...order };
  const { rows, onScrolled, ...loading } = useRows(query);
  const sorting: SortProps = {
    columns: VISIBLE_COLUMNS,
    order,
    onOrder: (next) => navigate({ at: formatOrder(next) }),
  };
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <ScreenBar
        title={t('List')}
        note={
          rows &&
          t(
            rows.estimated
              ? 'About {n, number} tasks'
              : '{n, plural, one {# task} other {# tasks}}',
            { n: rows.total },
          )
        }
      >
        <SortPicker {...sorting} />
      </ScreenBar>
      {!rows ? (
        <Unloaded failure={t('The list can’t be loaded')} query={loading} blocks={ROW_BLOCKS} />
      ) : rows.total > 0 ? (
        <TaskTable label={t('Tasks')} {...{ query, rows, onScrolled }} {...sorting} />
      ) : isFiltered(query) ? (
        <NoMatch />
      ) : (
        <Message icon={Rows3} title={t('No tasks yet')}>
          <p>{t('Add one with New task. Here you can then sort them, and edit many at once.')}</p>
        </Message>
      )}
    </main>
  );
}
