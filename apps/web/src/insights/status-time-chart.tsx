import type { ReactNode } from 'react';
import { Bar, BarChart, LabelList, XAxis, YAxis } from 'recharts';
import { statusName } from '../task/names.ts';
import { AXIS, CHART } from './chart-props.ts';
import { formatNumber, formatDuration } from './figures.ts';
import { ChartCard, InsightCard, Unmeasured } from './insight-card.tsx';
import type { Insights } from './load-insights.ts';
import { t } from './messages.ts';

/** How long tasks stay in each status. */
export function StatusTimeChart({ timeInStatus }: Insights): ReactNode {
  const about = {
    title: t('Time in each status'),
    meaning: t('How long a task stayed before it moved on.'),
  };
  const data = timeInStatus
    .filter(({ stays }) => stays > 0)
    .map((row) => ({ ...row, name: statusName(row.status) }));
  if (data.length === 0) {
    return (
      <InsightCard {...about}>
        <Unmeasured>{t('No task has moved in this span.')}</Unmeasured>
      </InsightCard>
    );
  }
  const series = [
    { key: 'medianMs', name: t('Median'), colour: 'var(--color-accent)' },
    { key: 'p90Ms', name: t('90th percentile'), colour: 'var(--color-edge)' },
  ];
  return (
    <ChartCard
      {...about}
      series={series}
      head={[t('Status'), t('Stays'), ...series.map(({ name }) => name)]}
      rows={data.map(({ name, stays, medianMs, p90Ms }) => [
        name,
        formatNumber(stays),
        formatDuration(medianMs),
        formatDuration(p90Ms),
      ])}
    >
      <BarChart
        {...CHART}
        data={data}
        layout="vertical"
        barSize={11}
        barGap={3}
        margin={{ right: 64 }}
      >
        <XAxis type="number" domain={[0, 'dataMax']} hide />
        <YAxis {...AXIS} type="category" dataKey="name" width={76} />
        {series.map(({ key, colour }) => (
          <Bar
            key={key}
            dataKey={key}
            fill={colour}
            radius={2}
            minPointSize={2}
            isAnimationActive={false}
          >
            {/* A label would break at a plain space, to fit the width of its bar. */}
            <LabelList
              position="right"
              fill="var(--color-soft)"
              formatter={(ms) => formatDuration(Number(ms)).replace(' ', '\u00a0')}
            />
          </Bar>
        ))}
      </BarChart>
    </ChartCard>
  );
}
