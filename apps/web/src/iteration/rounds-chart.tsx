import {
  SEVERITIES,
  type Iteration,
  type IterationRound,
  type Severity,
} from '@vibe/core/internal';
import type { ReactNode } from 'react';
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { AXIS, CHART, GRID, TOOLTIP } from '../insights/chart-props.ts';
import { ChartCard, InsightCard, Unmeasured } from '../insights/insight-card.tsx';
import { t } from './messages.ts';

const COLOURS: Record<Severity, string> = {
  P0: 'var(--color-red)',
  P1: 'var(--color-honey)',
  P2: 'var(--color-faint)',
  P3: 'var(--color-edge)',
};
const RATE = 'var(--color-link)';

const percent = (rate: number): string => `${rate}%`;

/** Rounded down, so that a rate just short of the required one never reads as reaching it. */
const rateOf = ({ tests }: IterationRound): number | null =>
  tests && Math.floor(tests.passRate * 10) / 10;

function rowOf(round: IterationRound): string[] {
  const { number, findings, tests, failedAt } = round;
  const rate = rateOf(round);
  return [
    t('Attempt {n}', { n: number }),
    ...SEVERITIES.map((severity) => String(findings[severity])),
    rate === null ? '–' : percent(rate),
    tests ? `${tests.passed}/${tests.passed + tests.failed + tests.skipped}` : '–',
    tests ? { junit: 'JUnit', tester: t('Tester') }[tests.source] : '–',
    failedAt ?? '–',
  ];
}

/** The open findings at the end of each attempt, and the share of tests that passed in it. */
export function RoundsChart({ iteration }: { iteration: Iteration }): ReactNode {
  const { rounds, findings, minPassRate } = iteration;
  const card = {
    title: t('Findings and pass rate'),
    meaning: t('At the end of each attempt. An attempt ends when the work is sent back.'),
  };
  if (findings.length === 0 && !rounds.some(({ tests }) => tests)) {
    return (
      <InsightCard {...card}>
        <Unmeasured>{t('Nothing has been found or counted yet.')}</Unmeasured>
      </InsightCard>
    );
  }
  const data = rounds.map((round) => ({
    name: t('Attempt {n}', { n: round.number }),
    ...round.findings,
    rate: rateOf(round),
  }));
  const rateName = t('Pass rate');
  return (
    <ChartCard
      {...card}
      series={[
        ...SEVERITIES.map((name) => ({ name, colour: COLOURS[name] })),
        { name: rateName, colour: RATE },
      ]}
      head={[t('Attempt'), ...SEVERITIES, rateName, t('Tests'), t('Counted by'), t('Sent back by')]}
      rows={rounds.map(rowOf)}
    >
      <ComposedChart {...CHART} margin={{ ...CHART.margin, top: 8, right: 0 }} data={data}>
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="name" />
        <YAxis {...AXIS} width="auto" allowDecimals={false} />
        <YAxis
          {...AXIS}
          yAxisId="rate"
          orientation="right"
          width="auto"
          domain={[0, 100]}
          tickFormatter={percent}
        />
        <Tooltip {...TOOLTIP} />
        {SEVERITIES.map((name) => (
          <Bar
            key={name}
            dataKey={name}
            stackId="open"
            fill={COLOURS[name]}
            maxBarSize={36}
            isAnimationActive={false}
          />
        ))}
        {minPassRate !== null && (
          <ReferenceLine
            yAxisId="rate"
            y={minPassRate}
            stroke={RATE}
            strokeDasharray="3 3"
            label={{
              value: t('Required {rate}', { rate: percent(minPassRate) }),
              position: 'insideTopLeft',
              fill: RATE,
            }}
          />
        )}
        <Line
          yAxisId="rate"
          dataKey="rate"
          name={rateName}
          unit="%"
          stroke={RATE}
          strokeWidth={2}
          dot={{ fill: RATE, r: 3 }}
          connectNulls
          isAnimationActive={false}
        />
      </ComposedChart>
    </ChartCard>
  );
}
