import type { ReactNode } from 'react';
import { formatNumber, formatDollars, formatDuration, formatPercent } from './figures.ts';
import type { Insights } from './load-insights.ts';
import { t } from './messages.ts';

function sum<Key extends string>(rows: Record<Key, number | null>[], key: Key): number {
  return rows.reduce((total, row) => total + (row[key] ?? 0), 0);
}

/** The headline figures of a time span: tasks done, cycle time, first-pass rate and cost. */
export function Totals({ throughput, cycle, runs: { byWorkflow } }: Insights): ReactNode {
  const runs = sum(byWorkflow, 'runs');
  const totals = [
    [
      t('Done'),
      formatNumber(sum(throughput, 'done')),
      t('{n, number} created', { n: sum(throughput, 'created') }),
    ],
    [t('Cycle time'), formatDuration(cycle?.medianMs), t('Median, from start to done')],
    [
      t('First pass'),
      formatPercent(runs ? sum(byWorkflow, 'firstPass') / runs : null),
      t('of {n, plural, one {# run} other {# runs}}', { n: runs }),
    ],
    [t('Cost'), formatDollars(sum(byWorkflow, 'costUsd') || null), t('As the agents report it')],
  ];
  return (
    <dl className="grid grid-cols-2 gap-3 lg:col-span-2 lg:grid-cols-4">
      {totals.map(([name, value, note]) => (
        <div key={name} className="rounded-xl border bg-surface px-4 py-3">
          <dt className="text-xs font-medium text-soft">{name}</dt>
          <dd className="text-2xl leading-9 font-semibold tracking-tight tabular-nums">{value}</dd>
          <dd className="text-xs text-faint">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
