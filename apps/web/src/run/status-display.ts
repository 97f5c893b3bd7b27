import { checksOf, passes, type Handoff, type Run, type RunBrief } from '@vibe/core/internal';
import {
  Check,
  CircleAlert,
  CircleDashed,
  CircleStop,
  LoaderCircle,
  Pause,
  Unplug,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { Tone } from '../task/tones.ts';
import { t } from './messages.ts';

/** How the status of a run or a step is shown: a word, an icon and a colour. */
export interface StatusDisplay {
  word: string;
  icon: LucideIcon;
  tone: Tone;
}

const outcomeDisplays = (): Record<RunBrief['outcome'], StatusDisplay> => ({
  running: { word: t('running'), icon: LoaderCircle, tone: 'active' },
  passed: { word: t('passed'), icon: Check, tone: 'good' },
  failed: { word: t('failed'), icon: X, tone: 'bad' },
  blocked: { word: t('waiting'), icon: Pause, tone: 'warning' },
  aborted: { word: t('stopped'), icon: CircleStop, tone: 'quiet' },
  interrupted: { word: t('interrupted'), icon: Unplug, tone: 'warning' },
});

const decisionLabels = (): Record<string, string | undefined> => ({
  implemented: t('implemented'),
  passed: t('passed'),
  approved: t('approved'),
  failed: t('failed'),
  changes_requested: t('changes requested'),
  blocked: t('blocked'),
});

/** The word, icon and colour for a run's status. */
export function runStatusDisplay({
  outcome,
  answer,
}: Pick<RunBrief, 'outcome' | 'answer'>): StatusDisplay {
  const answered = outcome === 'blocked' && answer !== null;
  return answered
    ? { ...outcomeDisplays().blocked, word: t('answered') }
    : outcomeDisplays()[outcome];
}

type RunPlan = Pick<Run, 'definition' | 'checks'>;

/** Whether the step of this name runs checks, and the run has none for it. */
export function isGateWithoutChecks(run: RunPlan, name: string): boolean {
  const step = run.definition.steps.find((candidate) => candidate.name === name);
  if (step?.kind !== 'checks' && step?.kind !== 'quality') return false;
  return checksOf(step, run).length === 0;
}

/** The word, icon and colour for a finished step. A step that passed with no check to run is not shown as a pass. */
export function stepStatusDisplay(
  { role, decision, problem }: Handoff,
  run: RunPlan,
): StatusDisplay {
  if (problem || !decision) return { word: t('did not count'), icon: CircleAlert, tone: 'warning' };
  if (passes(decision) && isGateWithoutChecks(run, role))
    return { word: t('nothing checked'), icon: CircleDashed, tone: 'warning' };
  const word = decisionLabels()[decision] ?? decision.replaceAll('_', ' ');
  if (decision === 'blocked') return { ...outcomeDisplays().blocked, word };
  return { ...(passes(decision) ? outcomeDisplays().passed : outcomeDisplays().failed), word };
}

/** Who or what a run is at: its role, or what follows once that role has passed. */
export function placeOf({ role, phase }: RunBrief): string {
  return { step: role, checks: t('checks'), 'hand-in': t('hand-in') }[phase];
}

/** A cost in dollars, or nothing where the agent reported none. */
export function costOf(usd: number | undefined): string | undefined {
  if (!usd) return undefined;
  return usd < 0.005 ? '<$0.01' : `$${usd.toFixed(2)}`;
}

/** A count of tokens, or nothing where the agent reported none. */
export function tokensOf({ input, output } = { input: 0, output: 0 }): string | undefined {
  if (input + output === 0) return undefined;
  return t('{input, number, ::compact-short} tokens in, {output, number, ::compact-short} out', {
    input,
    output,
  });
}
