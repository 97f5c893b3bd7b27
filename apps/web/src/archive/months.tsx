import type { ReactNode } from 'react';
import { locale } from '../language/language.ts';
import { Place, SideList } from '../screen/side-list.tsx';
import { navigate } from '../view/address.ts';
import { useCommands } from '../view/commands.ts';
import { t } from './messages.ts';

/** A month such as `2026-12`, in words. */
export function monthName(month: string): string {
  const options = { year: 'numeric', month: 'long', timeZone: 'UTC' } as const;
  return new Date(`${month}-01`).toLocaleDateString(locale(), options);
}

interface MonthsProps {
  months: { month: string; count: number }[];
  shown: string;
}

/** The months in which tasks were closed: a column at the side, or a row on a phone. */
export function Months({ months, shown }: MonthsProps): ReactNode {
  const index = months.findIndex(({ month }) => month === shown);
  const stepCommand = (offset: number) => ({
    group: t('Archive'),
    enabled: Boolean(months[index + offset]),
    run: () => navigate({ at: months[index + offset]?.month }),
  });
  useCommands([
    { title: t('Earlier month'), keys: ']', ...stepCommand(1) },
    { title: t('Later month'), keys: '[', ...stepCommand(-1) },
  ]);
  return (
    <SideList label={t('Months')}>
      {months.map(({ month, count }) => (
        <Place key={month} to={{ at: month }} name={monthName(month)} current={month === shown}>
          <span className="text-xs font-normal text-soft tabular-nums">
            {count.toLocaleString(locale())}
          </span>
        </Place>
      ))}
    </SideList>
  );
}
