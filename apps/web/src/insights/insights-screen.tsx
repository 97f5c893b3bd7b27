import { ChartArea, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import { Message } from '../controls/message.tsx';
import { ScreenBar } from '../screen/screen-bar.tsx';
import { Segments } from '../screen/segments.tsx';
import { Unloaded } from '../screen/unloaded.tsx';
import { navigate, useView } from '../view/address.ts';
import { useCommands } from '../view/commands.ts';
import { Ago } from '../view/time.tsx';
import { FlowChart } from './flow-chart.tsx';
import { useInsights, type Insights } from './load-insights.ts';
import { t } from './messages.ts';
import { RunTable } from './run-table.tsx';
import { StatusTimeChart } from './status-time-chart.tsx';
import { ThroughputChart } from './throughput-chart.tsx';
import { Totals } from './totals.tsx';

const SPANS = [7, 30, 90, 365];
const DEFAULT_SPAN = 30;

function Charts(insights: Insights): ReactNode {
  if (insights.flow.every(({ counts }) => Object.values(counts).every((count) => count === 0))) {
    return (
      <Message icon={ChartArea} title={t('Nothing to measure yet')}>
        <p>
          {t(
            'The charts are drawn from the tasks’ history. They fill in as tasks are added, moved and run.',
          )}
        </p>
      </Message>
    );
  }
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto grid max-w-6xl grid-cols-1 gap-3 p-3 sm:p-4 lg:grid-cols-2">
        <Totals {...insights} />
        <FlowChart {...insights} />
        <ThroughputChart {...insights} />
        <StatusTimeChart {...insights} />
        <RunTable
          title={t('Runs by workflow')}
          meaning={t('A first pass is a run that passed with no loop, and that nobody sent back.')}
          subject={t('Workflow')}
          rows={insights.runs.byWorkflow}
        />
        <RunTable
          title={t('Runs by agent')}
          meaning={t('The same runs, by the agent that did the work.')}
          subject={t('Agent')}
          rows={insights.runs.byAgent}
        />
      </div>
    </div>
  );
}

/** Charts drawn from the events of the last days, as many as `at` says. */
export function InsightsScreen(): ReactNode {
  const { at = '' } = useView();
  const days = /^[1-9]\d*$/.test(at) ? Number(at) : DEFAULT_SPAN;
  const query = useInsights(days);
  const { data, dataUpdatedAt, isFetching, refetch } = query;
  const choose = (span: number): void => navigate({ at: String(span) });
  useCommands(
    SPANS.map((n, index) => ({
      title: t('Show the last {n} days', { n }),
      group: t('Insights'),
      keys: String(index + 1),
      run: () => choose(n),
    })),
  );
  const age = dataUpdatedAt > 0 && (
    <span className="max-sm:hidden">
      {t.rich('Measured {ago}', { ago: <Ago at={new Date(dataUpdatedAt).toISOString()} /> })}
    </span>
  );
  const refreshButton = (
    <IconButton
      icon={RefreshCw}
      label={t('Measure again')}
      className={isFetching ? '*:animate-spin' : ''}
      onClick={() => void refetch()}
    />
  );
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <ScreenBar
        title={t('Insights')}
        note={
          <>
            {age}
            {refreshButton}
          </>
        }
      >
        <Segments
          label={t('Span')}
          options={SPANS.map((n) => [n, t('{n}d', { n })])}
          value={days}
          onChange={choose}
        />
      </ScreenBar>
      {data ? (
        <Charts {...data} />
      ) : (
        <Unloaded
          failure={t('The insights can’t be loaded')}
          query={query}
          blocks={['h-24', 'h-80', 'h-80'].map((height) => `mx-auto max-w-280 ${height}`)}
        />
      )}
    </main>
  );
}
