import { isClosed, type Iteration, type TrackedFinding } from '@vibe/core/internal';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { deferred } from '../app/deferred.tsx';
import { InsightCard, Unmeasured } from '../insights/insight-card.tsx';
import { SeverityChip } from '../run/severity.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { FlagList } from '../task/flag-list.tsx';
import { TaskLine } from '../task/task-line.tsx';
import { t } from './messages.ts';

// Someone who came to read a document need not wait for the chart library.
const RoundsChart = deferred(
  async () => (await import('./rounds-chart.tsx')).RoundsChart,
  (problem) => problem || <div aria-busy className="h-85 animate-pulse rounded-xl bg-hover" />,
);

function FindingRow({ id, text, severity, step, foundIn, fixedIn }: TrackedFinding): ReactNode {
  const fixed = fixedIn !== null;
  return (
    <li className="flex items-start gap-2.5 py-2">
      <span className="w-6 shrink-0 font-mono text-[11px] leading-5 text-faint">{id}</span>
      <SeverityChip severity={severity} quiet={fixed} />
      <div className="min-w-0 flex-1">
        <p className={clsx('wrap-anywhere whitespace-pre-line', fixed && 'line-clamp-3 text-soft')}>
          {text}
        </p>
        <p className="text-xs wrap-anywhere text-faint">
          {t('Found by {step} in attempt {n}', { step, n: foundIn })}
        </p>
      </div>
      <span className={clsx('shrink-0 text-xs leading-5', fixed ? 'text-green' : 'font-medium')}>
        {fixed ? t('Fixed in attempt {n}', { n: fixedIn }) : t('Open')}
      </span>
    </li>
  );
}

function Findings({ findings }: Iteration): ReactNode {
  const open = findings.filter(({ state }) => state === 'open').length;
  const ordered = findings.toSorted(
    (a, b) => b.state.localeCompare(a.state) || a.severity.localeCompare(b.severity),
  );
  return (
    <InsightCard
      title={t('Findings')}
      meaning={t('{open} open, {fixed} fixed', { open, fixed: findings.length - open })}
    >
      {findings.length === 0 ? (
        <Unmeasured>{t('No reviewer, tester or check has found anything.')}</Unmeasured>
      ) : (
        <ul className="-my-2 divide-y">
          {ordered.map((finding) => (
            <FindingRow key={finding.id} {...finding} />
          ))}
        </ul>
      )}
    </InsightCard>
  );
}

/** How the work stands: its attempts, its findings and its child tasks. */
export function Overview({ task, iteration }: TaskProps & { iteration: Iteration }): ReactNode {
  const parts = iteration.tasks.flatMap(
    ({ id }) => task.children.find((child) => child.id === id) ?? [],
  );
  return (
    <>
      {task.run?.id === iteration.runId && !isClosed(task.status) && (
        <FlagList flags={task.run.flags} />
      )}
      <RoundsChart iteration={iteration} />
      <Findings {...iteration} />
      {parts.length > 0 && (
        <InsightCard
          title={t('Child tasks')}
          meaning={t('The run develops them in this order, on its branch.')}
        >
          <ol className="-mx-2 -mb-1">
            {parts.map((part) => (
              <li key={part.id}>
                <TaskLine task={part} className="h-8 px-2" />
              </li>
            ))}
          </ol>
        </InsightCard>
      )}
    </>
  );
}
