import { DONE, type Run, type Workflow, type WorkflowStep } from '@vibe/core/internal';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { TONE_TEXT_CLASSES, type Tone } from '../task/tones.ts';
import { t } from './messages.ts';
import { RunStatusIcon } from './status-badges.tsx';
import { runStatusDisplay, stepStatusDisplay, type StatusDisplay } from './status-display.ts';

const RINGS: Record<Tone, string> = {
  good: 'border-green/60 ring-green/15',
  bad: 'border-red/60 ring-red/15',
  warning: 'border-honey ring-honey/20',
  active: 'border-blue ring-blue/15',
  quiet: 'border-edge ring-hover',
};

const phaseLabels = (): Record<Run['phase'], string> => ({
  step: t('running'),
  checks: t('running checks'),
  'hand-in': t('handing in'),
});

function currentStepName({ outcome, role }: Run): string {
  return outcome === 'passed' ? DONE : role;
}

/** The latest status of the step `name`. Red checks overrule the decision of the role that they followed. */
function displayForStep(run: Run, name: string): StatusDisplay | undefined {
  if (name === currentStepName(run)) {
    const display = runStatusDisplay(run);
    return run.outcome === 'running' ? { ...display, word: phaseLabels()[run.phase] } : display;
  }
  const index = run.steps.findLastIndex(({ role }) => role === name);
  const last = run.steps[index];
  const next = run.steps[index + 1];
  if (!last) return undefined;
  const hasChecksStep = run.definition.steps.some((step) => step.name === 'checks');
  const overruled = next?.role === 'checks' && (next.after === name || !hasChecksStep);
  return overruled
    ? { ...stepStatusDisplay(next, run), word: t('checks red') }
    : stepStatusDisplay(last, run);
}

function describeStepKind({ kind, canEdit, writes, minPassRate = 100 }: WorkflowStep): string {
  const role = canEdit ? t('edits code') : (writes ?? t('reads only'));
  const quality = t('quality step, {rate}%', { rate: minPassRate });
  return { role, quality, checks: t('checks'), approval: t('approval'), verify: t('page check') }[
    kind
  ];
}

/** A workflow, and a run of it if one is to be shown. */
export interface GraphProps {
  workflow: Workflow;
  run?: Run;
}

interface StepBoxProps extends GraphProps {
  name: string;
  className: string;
  style?: CSSProperties;
  /** Shows the steps that this one leads to. */
  children: ReactNode;
}

/** One step of a graph: what it is, or in a run how it went. */
export function StepBox({
  workflow,
  run,
  name,
  className,
  style,
  children,
}: StepBoxProps): ReactNode {
  const display = run && displayForStep(run, name);
  const current = run && name === currentStepName(run);
  const step = workflow.steps.find((candidate) => candidate.name === name);
  const title = step?.title ?? name;
  const timesRun = run?.steps.filter(({ role }) => role === name).length ?? 0;
  return (
    <li
      aria-current={current ? 'step' : undefined}
      style={style}
      className={clsx(
        'flex flex-col rounded-lg border px-2 text-xs',
        className,
        display || !run ? 'bg-surface shadow-card' : 'border-dashed border-edge text-faint',
        current && display && ['ring-3', RINGS[display.tone]],
      )}
    >
      <span className="flex justify-between gap-1">
        <span className="truncate font-medium" title={title}>
          {title}
        </span>
        {timesRun > 1 && <span className="text-[11px] text-faint">×{timesRun}</span>}
      </span>{' '}
      {display && (
        <span
          className={clsx(
            'flex items-center gap-1 text-[11px] [&_svg]:size-3',
            TONE_TEXT_CLASSES[display.tone],
          )}
        >
          <RunStatusIcon display={display} /> <span className="truncate">{display.word}</span>
        </span>
      )}
      {!run && step && (
        <span className="truncate text-[11px] text-faint">{describeStepKind(step)}</span>
      )}
      {children}
    </li>
  );
}
