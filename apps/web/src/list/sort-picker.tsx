import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { ChoicePicker } from '../controls/picker.tsx';
import { useCommands } from '../view/commands.ts';
import { TABLE_COLUMNS } from './columns.tsx';
import { t } from './messages.ts';
import { orderBy } from './order.ts';
import type { SortProps } from './table-head.tsx';

/** Sorts by any column, including those that a narrow screen leaves out. So does the palette. */
export function SortPicker({ columns, order, onOrder }: SortProps): ReactNode {
  const choices = columns.map((sort) => ({
    key: sort,
    label: t(TABLE_COLUMNS[sort].name),
    checked: sort === order.sort,
    pick: () => onOrder(orderBy(sort, order)),
  }));
  useCommands(
    choices.map(({ label, pick }) => ({
      title: t('Sort by {column}', { column: label }),
      group: t('List'),
      run: pick,
    })),
  );
  return (
    <ChoicePicker label={t('Sort by')} choices={choices}>
      <Button variant="ghost" className="-mr-1.5">
        {t('Sort by {column}', { column: t(TABLE_COLUMNS[order.sort].name) })}
        {order.descending ? <ArrowDown /> : <ArrowUp />}
      </Button>
    </ChoicePicker>
  );
}
