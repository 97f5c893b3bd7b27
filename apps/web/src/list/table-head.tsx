import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { mayWrite } from '../team-board/rights.ts';
import { TABLE_COLUMNS } from './columns.tsx';
import { t } from './messages.ts';
import { orderBy, type Order, type Sort } from './order.ts';

/** A table's columns, its sort order, and the callback that changes the order. */
export interface SortProps {
  columns: readonly Sort[];
  order: Order;
  onOrder: (order: Order) => void;
}

interface TableHeadProps extends SortProps {
  /** How many tasks are selected. */
  selected: number;
  total: number;
  onToggleAll: () => void;
}

/** A table's header row. Clicking a column's name sorts by it. */
export function TableHead(props: TableHeadProps): ReactNode {
  const { columns, order, onOrder, selected, total, onToggleAll } = props;
  const Arrow = order.descending ? ArrowDown : ArrowUp;
  const direction = order.descending ? 'descending' : 'ascending';
  return (
    <thead className="sticky top-0 z-2 block bg-canvas">
      <tr aria-rowindex={1} className="flex h-9 items-center border-b text-xs text-faint">
        <th aria-label={t('Selected')} className="h-full w-10 shrink-0">
          {mayWrite() && (
            <label className="grid size-full place-items-center">
              <input
                ref={(box) => {
                  if (box) box.indeterminate = selected > 0 && selected < total;
                }}
                aria-label={t('Select all')}
                type="checkbox"
                checked={selected > 0}
                onChange={onToggleAll}
                className={clsx('size-3.5 accent-accent', !selected && 'not-focus:opacity-45')}
              />
            </label>
          )}
        </th>
        {columns.map((sort) => {
          const { name, classes, cell } = TABLE_COLUMNS[sort];
          const sorted = sort === order.sort;
          return (
            <th
              key={sort}
              aria-sort={sorted ? direction : undefined}
              className={clsx('flex', classes)}
            >
              {cell && <span className="sr-only @2xl:hidden">{t(name)}</span>}
              <button
                type="button"
                onClick={() => onOrder(orderBy(sort, order))}
                className={clsx(
                  '-ml-1.5 flex h-6 items-center gap-1 rounded-md px-1.5 font-medium whitespace-nowrap hover:bg-hover',
                  sorted && 'text-ink',
                  cell && '@max-2xl:hidden',
                )}
              >
                {t(name)} {sorted && <Arrow className="size-3!" />}
              </button>
            </th>
          );
        })}
      </tr>
    </thead>
  );
}
