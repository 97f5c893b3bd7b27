import type { ReactNode } from 'react';
import { formatNumber, formatDollars, formatPercent } from './figures.ts';
import { InsightCard, Unmeasured } from './insight-card.tsx';
import type { Insights } from './load-insights.ts';
import { t } from './messages.ts';

interface RunTableProps {
  title: string;
  meaning: string;
  /** What each row is. */
  subject: string;
  rows: Insights['runs']['byWorkflow'];
}

function Meter({
  text,
  share,
  colour,
}: {
  text: string;
  share: number;
  colour: string;
}): ReactNode {
  return (
    <td>
      {text}
      <div className="mt-1 h-1.5 overflow-hidden rounded-full bg-hover">
        <div className={`h-full rounded-full ${colour}`} style={{ width: `${100 * share}%` }} />
      </div>
    </td>
  );
}

/** How runs went, as bars that compare workflows or agents. */
export function RunTable({ title, meaning, subject, rows }: RunTableProps): ReactNode {
  const shareOf = (key: 'loopsPerRun' | 'costPerRun', value: number | null): number =>
    value ? value / Math.max(...rows.map((row) => row[key] ?? 0)) : 0;
  return (
    <InsightCard title={title} meaning={meaning}>
      {rows.length === 0 ? (
        <Unmeasured>{t('No run has ended in this span.')}</Unmeasured>
      ) : (
        <table
          aria-label={title}
          className="w-full table-fixed text-left text-xs tabular-nums [&_tr>*]:py-2 [&_tr>*+*]:pl-3"
        >
          <thead className="text-faint">
            <tr className="align-bottom *:font-medium">
              <th scope="col" className="w-[28%]">
                {subject}
              </th>
              <th scope="col">{t('First pass')}</th>
              <th scope="col">{t('Loops a run')}</th>
              <th scope="col">{t('Cost a run')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, runs, passed, firstPassRate, loopsPerRun, costPerRun }) => (
              <tr key={name} className="border-t">
                <th scope="row" className="font-normal">
                  <span className="block truncate font-medium" title={name}>
                    {name}
                  </span>{' '}
                  <span className="text-[11px] text-faint">
                    {t('{passed, number} of {runs, number} passed', { passed, runs })}
                  </span>
                </th>
                <Meter
                  text={formatPercent(firstPassRate)}
                  share={firstPassRate}
                  colour="bg-green"
                />
                <Meter
                  text={formatNumber(loopsPerRun)}
                  share={shareOf('loopsPerRun', loopsPerRun)}
                  colour="bg-honey"
                />
                <Meter
                  text={formatDollars(costPerRun || null)}
                  share={shareOf('costPerRun', costPerRun)}
                  colour="bg-accent"
                />
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </InsightCard>
  );
}
