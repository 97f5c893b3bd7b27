import { DONE, type Run, type Workflow, type WorkflowStep } from '@vibe/core/internal';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { INKS, type Tone } from '../task/tones.ts';
import { StandingIcon } from './standing-mark.tsx';
import { standingOfRun, standingOfStep, type Standing } from './standing.ts';
import { t } from './messages.ts';

const RINGS: Record<Tone, string> = {
  good: 'border-green/60 ring-green/15',
  bad: 'border-red/60 ring-red/15',
  warning: 'border-honey ring-honey/20',
  active: 'border-blue ring-blue/15',
  quiet: 'border-edge ring-hover',
};

const phases = (): Record<Run['phase'], string> => ({
  step: t('running'),
  checks: t('running checks'),
  'hand-in': t('handing in'),
});

function currentOf({ outcome, role }: Run): string {
  return outcome === 'passed' ? DONE : role;
}

/** What last happened at a step. Red checks overrule the word of the role that they followed. */
function standingAt(run: Run, name: string): Standing | undefined {
  if (name === currentOf(run)) {
    const standing = standingOfRun(run);
    return run.outcome === 'running' ? { ...standing, word: phases()[run.phase] } : standing;
  }
  const index = run.steps.findLastIndex(({ role }) => role === name);
  const [last, next] = [run.steps[index], run.steps[index + 1]];
  if (!last) return undefined;
  const gated = run.definition.steps.some((step) => step.name === 'checks');
  const overruled = next?.role === 'checks' && (next.after === name || !gated);
  return overruled
    ? { ...standingOfStep(next, run), word: t('checks red') }
    : standingOfStep(last, run);
}

function natureOf({ kind, canEdit, writes, minPassRate = 100 }: WorkflowStep): string {
  const role = canEdit ? t('edits code') : (writes ?? t('reads only'));
  const quality = t('quality gate, {rate}%', { rate: minPassRate });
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
  /** Where it leads. */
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
  const standing = run && standingAt(run, name);
  const current = run && name === currentOf(run);
  const step = workflow.steps.find((one) => one.name === name);
  const title = step?.title ?? name;
  const turns = run?.steps.filter(({ role }) => role === name).length ?? 0;
  return (
    <li
      aria-current={current ? 'step' : undefined}
      style={style}
      className={clsx(
        'flex flex-col rounded-lg border px-2 text-xs',
        className,
        standing || !run ? 'bg-surface shadow-card' : 'border-dashed border-edge text-faint',
        current && standing && ['ring-3', RINGS[standing.tone]],
      )}
    >
      <span className="flex justify-between gap-1">
        <span className="truncate font-medium" title={title}>
          {title}
        </span>
        {turns > 1 && <span className="text-[11px] text-faint">×{turns}</span>}
      </span>{' '}
      {standing && (
        <span
          className={clsx(
            'flex items-center gap-1 text-[11px] [&_svg]:size-3',
            INKS[standing.tone],
          )}
        >
          <StandingIcon standing={standing} /> <span className="truncate">{standing.word}</span>
        </span>
      )}
      {!run && step && <span className="truncate text-[11px] text-faint">{natureOf(step)}</span>}
      {children}
    </li>
  );
}
