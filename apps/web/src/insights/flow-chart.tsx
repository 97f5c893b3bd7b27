import type { Status } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { statusName } from '../task/names.ts';
import { AXIS, CHART, DATE_AXIS, GRID, TOOLTIP } from './chart-props.ts';
import { formatNumber, formatDay } from './figures.ts';
import { ChartCard } from './insight-card.tsx';
import type { Insights } from './load-insights.ts';
import { t } from './messages.ts';

// From the bottom up, in the colours of the statuses' icons.
const BANDS: [Status, string][] = [
  ['done', 'var(--color-green)'],
  ['review', 'var(--color-accent)'],
  ['waiting', 'var(--color-honey)'],
  ['in-progress', 'var(--color-blue)'],
  ['todo', 'var(--color-faint)'],
  ['backlog', 'var(--color-edge)'],
];

/** Where the axis starts. On an old board, all that was done before would flatten the other bands. */
function axisMinimumOf(done: number[]): number {
  return Math.floor(Math.min(...done) / 10) * 10;
}

/** How many tasks stood in each status, over time. */
export function FlowChart({ flow, bucket }: Insights): ReactNode {
  const series = BANDS.map(([status, colour]) => ({ status, colour, name: statusName(status) }));
  const floor = axisMinimumOf(flow.map(({ counts }) => counts.done));
  const topToBottom = series.toReversed();
  return (
    <ChartCard
      title={t('Cumulative flow')}
      meaning={t(
        'Tasks in each status at the end of each {bucket, select, week {week} other {day}}. A band that widens is work piling up.',
        { bucket },
      )}
      className="lg:col-span-2"
      series={topToBottom}
      head={[t('Date'), ...topToBottom.map(({ name }) => name)]}
      rows={flow
        .toReversed()
        .map(({ date, counts }) => [
          formatDay(date, 'numeric'),
          ...topToBottom.map(({ status }) => formatNumber(counts[status])),
        ])}
    >
      <AreaChart {...CHART} data={flow.map(({ date, counts }) => ({ date, ...counts }))}>
        <CartesianGrid {...GRID} />
        <XAxis {...DATE_AXIS} />
        <YAxis
          {...AXIS}
          domain={[floor, 'auto']}
          allowDataOverflow
          width="auto"
          allowDecimals={false}
          tickFormatter={formatNumber}
        />
        <Tooltip
          {...TOOLTIP}
          labelFormatter={(date) => formatDay(date as string, 'numeric')}
          itemSorter={({ dataKey }) => topToBottom.findIndex(({ status }) => status === dataKey)}
        />
        {series.map(({ status, name, colour }) => (
          <Area
            key={status}
            dataKey={status}
            name={name}
            stackId="all"
            stroke="none"
            fill={colour}
            fillOpacity={0.7}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
      </AreaChart>
    </ChartCard>
  );
}
