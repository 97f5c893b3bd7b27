import type { Iteration, Run, Stage } from '@vibe/core/internal';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { stageName } from '../run/stages.ts';
import { RunStatusIcon } from '../run/status-badges.tsx';
import { isGateWithoutChecks, runStatusDisplay } from '../run/status-display.ts';
import { TONE_TEXT_CLASSES, type Tone } from '../task/tones.ts';
import { t } from './messages.ts';

const BARS: Record<Tone, string> = {
  good: 'bg-green',
  bad: 'bg-red',
  warning: 'bg-honey',
  active: 'bg-blue',
  quiet: 'bg-faint',
};

const stateLabels = (): Record<Exclude<Stage['state'], 'current'> | 'unchecked', string> => ({
  unchecked: t('nothing checked'),
  done: t('done'),
  failed: t('failed'),
  ahead: t('ahead'),
  skipped: t('skipped'),
});

interface StageTrackProps {
  iteration: Iteration;
  /** The iteration's run, once it has loaded. */
  run: Run | undefined;
}

/** A run's stages in a row, and how far it has come. A phone names only the one that it is at. */
export function StageTrack({ iteration, run }: StageTrackProps): ReactNode {
  const { stages, step, outcome } = iteration;
  const status = runStatusDisplay({ outcome, answer: null });
  return (
    <ol aria-label={t('Stages')} className="flex shrink-0 gap-1.5 border-b px-3 pt-3 pb-2 sm:px-4">
      {stages.map(({ name, steps, state: reached }) => {
        const checksNothing = run && steps.every((stepName) => isGateWithoutChecks(run, stepName));
        const state = reached === 'done' && checksNothing ? 'unchecked' : reached;
        const current = state === 'current';
        const bar = {
          done: 'bg-green/70',
          unchecked: 'bg-honey',
          failed: 'bg-red/70',
          current: BARS[status.tone],
          ahead: 'bg-line',
          skipped: 'bg-line',
        }[state];
        return (
          <li
            key={name}
            aria-current={current ? 'step' : undefined}
            className={clsx('relative min-w-0 flex-1 text-xs', current && 'max-sm:flex-[6]')}
          >
            <div className={clsx('mb-1.5 h-1 rounded-full', bar)} />
            <div className={clsx(!current && outcome !== 'passed' && 'max-sm:sr-only')}>
              <p
                className={clsx(
                  'truncate font-medium',
                  !current && (state === 'done' ? 'text-soft' : 'text-faint'),
                )}
              >
                {stageName(name)}
              </p>{' '}
              {current ? (
                <p
                  className={clsx(
                    'flex items-center gap-1 text-[11px] [&_svg]:size-3',
                    TONE_TEXT_CLASSES[status.tone],
                  )}
                >
                  <RunStatusIcon display={status} />
                  <span className="truncate" title={step}>
                    {step === name ? status.word : `${step} · ${status.word}`}
                  </span>
                </p>
              ) : (
                <p
                  className={
                    state !== 'done' && state !== 'ahead'
                      ? 'truncate text-[11px] text-faint'
                      : 'sr-only'
                  }
                >
                  {stateLabels()[state]}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
