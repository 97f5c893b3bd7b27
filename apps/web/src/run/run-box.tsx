import type { RunBrief } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { navigate } from '../view/address.ts';
import { IterationButton } from './iteration-button.tsx';
import { t } from './messages.ts';
import { RunControls } from './run-controls.tsx';
import { RunLine } from './run-line.tsx';
import { costOf, placeOf } from './status-display.ts';

function factsOf(run: RunBrief): string {
  const { outcome, loops, mode } = run;
  return [
    outcome !== 'running' && outcome !== 'passed' && t('At {step}', { step: placeOf(run) }),
    mode === 'guided' && t('Guided'),
    loops > 0 && t('{n, plural, one {# loop} other {# loops}}', { n: loops }),
    costOf(run.costUsd),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The task's latest run in the panel, with its controls. */
export function RunBox({ task }: TaskProps): ReactNode {
  const { run } = task;
  if (!run) return null;
  return (
    <section
      aria-label={t('Latest run')}
      className="space-y-1.5 rounded-lg border bg-lane px-3 py-2"
    >
      <div className="flex flex-wrap items-center gap-1.5">
        <div className="mr-auto flex min-w-0 flex-wrap items-center gap-x-2.5">
          <RunLine run={run} />
          <span className="text-xs text-faint">{factsOf(run)}</span>
        </div>
        <div className="flex flex-wrap gap-1.5">
          <RunControls task={task} />
          {run.documents && <IterationButton id={task.id} />}
          <Button onClick={() => navigate({ task: task.id, run: run.id })}>{t('View run')}</Button>
        </div>
      </div>
      {/* A parked run's reason is its question, which has its own box. */}
      {run.reason && run.outcome !== 'blocked' && (
        <p className="text-xs wrap-anywhere text-soft">{run.reason}</p>
      )}
    </section>
  );
}
