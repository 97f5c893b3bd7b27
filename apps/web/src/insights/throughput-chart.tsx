import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, CHART, DATE_AXIS, GRID, TOOLTIP } from './chart-props.ts';
import { formatNumber, formatDay } from './figures.ts';
import { ChartCard } from './insight-card.tsx';
import type { Insights } from './load-insights.ts';
import { t } from './messages.ts';

/** How many tasks were added and finished, over time. */
export function ThroughputChart({ throughput, bucket }: Insights): ReactNode {
  const series = [
    { key: 'created', name: t('Created'), colour: 'var(--color-edge)' },
    { key: 'done', name: t('Done'), colour: 'var(--color-green)' },
  ] as const;
  return (
    <ChartCard
      title={t('Throughput')}
      meaning={t(
        'Tasks created and tasks done in each {bucket, select, week {week} other {day}}.',
        { bucket },
      )}
      series={[...series]}
      head={[t('Date'), ...series.map(({ name }) => name)]}
      rows={throughput
        .toReversed()
        .map((row) => [
          formatDay(row.date, 'numeric'),
          ...series.map(({ key }) => formatNumber(row[key])),
        ])}
    >
      <BarChart {...CHART} data={throughput} barGap={0} barCategoryGap="15%">
        <CartesianGrid {...GRID} />
        <XAxis {...DATE_AXIS} />
        <YAxis {...AXIS} width="auto" allowDecimals={false} tickFormatter={formatNumber} />
        <Tooltip {...TOOLTIP} labelFormatter={(date) => formatDay(date as string, 'numeric')} />
        {series.map(({ key, name, colour }) => (
          <Bar
            key={key}
            dataKey={key}
            name={name}
            fill={colour}
            radius={[2, 2, 0, 0]}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </ChartCard>
  );
}
