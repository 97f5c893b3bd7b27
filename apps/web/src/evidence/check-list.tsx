import type { EvidenceResult } from '@vibe/api';
import type { CheckStatus } from '@vibe/core/internal';
import { clsx } from 'clsx';
import { ChevronRight, Clock, LoaderCircle, RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { reasonOf } from '../api/failure.ts';
import { Button } from '../controls/button.tsx';
import { TONE_TEXT_CLASSES } from '../task/tones.ts';
import { useIsQueued } from '../team-board/jobs.ts';
import { useSignal } from '../view/signal.ts';
import { Ago } from '../view/time.tsx';
import { CHECK_APPEARANCE } from './check-badges.tsx';
import { CheckOutput } from './check-output.tsx';
import { t } from './messages.ts';
import { checkingTaskIds, runChecks } from './run-checks.ts';

const durationOf = (ms: number): string =>
  ms < 1000 ? t('{n} ms', { n: Math.round(ms) }) : t('{n} s', { n: (ms / 1000).toFixed(1) });

function CheckRow({ name, command, state, evidence }: CheckStatus): ReactNode {
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? state === 'red';
  const { icon: Icon, tone, word } = CHECK_APPEARANCE[state];
  return (
    <li>
      <button
        type="button"
        aria-expanded={evidence ? open : undefined}
        disabled={!evidence}
        onClick={() => setToggled(!open)}
        className="flex h-8 w-full items-center gap-2 px-2.5 text-left text-xs -outline-offset-2 enabled:hover:bg-hover"
      >
        <Icon className={TONE_TEXT_CLASSES[tone]} />
        <span className="max-w-1/3 shrink-0 truncate font-medium">{name}</span>
        <code className="min-w-0 flex-1 truncate text-[11px] text-faint" title={command}>
          {command}
        </code>
        <span className={clsx('font-medium whitespace-nowrap', TONE_TEXT_CLASSES[tone])}>
          {word()}
        </span>
        {evidence && <Ago at={evidence.at} />}
        {evidence && <ChevronRight className={clsx('text-faint', open && 'rotate-90')} />}
      </button>
      {open && evidence && (
        <div className="space-y-1.5 px-2.5 pb-2.5">
          <p className="text-xs wrap-anywhere text-soft">
            {evidence.timedOut
              ? t('Timed out')
              : t('Exit code {code}', { code: String(evidence.exitCode) })}
            {evidence.ms !== undefined &&
              t(' after {duration}', { duration: durationOf(evidence.ms) })}
            {evidence.branch && t(', on {branch}', { branch: evidence.branch })}
          </p>
          {evidence.log && <CheckOutput log={evidence.log} />}
        </div>
      )}
    </li>
  );
}

interface CheckListProps {
  evidence: EvidenceResult | undefined;
  error: Error | null;
}

/** The state of each of the project's checks for a task. A red one starts with its output open. */
export function CheckList({ evidence, error }: CheckListProps): ReactNode {
  if (!evidence && error) return <p role="alert">{reasonOf(error)}</p>;
  if (!evidence) return <div aria-busy className="h-8.5 animate-pulse rounded-lg bg-hover" />;
  return (
    <>
      <ul className="divide-y overflow-hidden rounded-lg border empty:hidden">
        {evidence.checks.map((check) => (
          <CheckRow key={check.name} {...check} />
        ))}
      </ul>
      {evidence.checks.some(({ state }) => state === 'stale') && (
        <p className="mt-1.5 text-xs text-amber">
          {t('The code has changed since the checks ran.')}
        </p>
      )}
    </>
  );
}

interface RunChecksButtonProps {
  id: string;
  /** The branch with the task's work, if the task does not name it yet. */
  branch?: string;
  variant?: 'ghost';
}

/** The button that runs a task's checks. */
export function RunChecksButton({ id, branch, variant }: RunChecksButtonProps): ReactNode {
  const busy = useSignal(checkingTaskIds).includes(id);
  if (useIsQueued('runChecks', id) && !busy)
    return (
      <Button variant={variant} disabled>
        <Clock /> {t('Queued')}
      </Button>
    );
  // Disabling it would drop the focus, and a second press does nothing anyway.
  return (
    <Button variant={variant} aria-disabled={busy} onClick={() => void runChecks(id, branch)}>
      {busy ? <LoaderCircle className="animate-spin" /> : <RotateCw />}
      {busy ? t('Checking…') : t('Run checks')}
    </Button>
  );
}
