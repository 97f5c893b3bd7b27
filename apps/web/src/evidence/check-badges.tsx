import type { Card, TaskDetail } from '@vibe/api';
import { isClosed, type CheckState } from '@vibe/core/internal';
import { clsx } from 'clsx';
import {
  CircleCheck,
  CircleDashed,
  CircleSlash,
  CircleX,
  History,
  LoaderCircle,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { TONE_CHIP_CLASSES, type Tone } from '../task/tones.ts';
import { useSignal } from '../view/signal.ts';
import { useEvidence } from './load-evidence.ts';
import { t } from './messages.ts';
import { checkingTaskIds } from './run-checks.ts';

/** How each state of a check looks. Each has its own icon and word, as colour alone tells too few people. */
export const CHECK_APPEARANCE: Record<
  CheckState,
  { icon: LucideIcon; tone: Tone; word: () => string }
> = {
  green: { icon: CircleCheck, tone: 'good', word: () => t('green') },
  red: { icon: CircleX, tone: 'bad', word: () => t('red') },
  stale: { icon: History, tone: 'warning', word: () => t('stale') },
  missing: { icon: CircleDashed, tone: 'quiet', word: () => t('not run') },
};

function StateChip({ state }: { state: CheckState | null }): ReactNode {
  if (!state)
    return (
      <span className={clsx('chip', TONE_CHIP_CLASSES.warning)}>
        <CircleDashed /> {t('Nothing was checked')}
      </span>
    );
  const { icon: Icon, tone, word } = CHECK_APPEARANCE[state];
  return (
    <span className={clsx('chip', TONE_CHIP_CLASSES[state === 'missing' ? 'warning' : tone])}>
      <Icon /> {t('Checks {state}', { state: word() })}
    </span>
  );
}

function WaivedChip(): ReactNode {
  return (
    <span className={clsx('chip', TONE_CHIP_CLASSES.warning)}>
      <CircleSlash /> {t('Checks waived')}
    </span>
  );
}

function CardStateChip({ card }: { card: Card }): ReactNode {
  const { data } = useEvidence(card);
  // That there are no checks matters once the work can be accepted.
  if (!data || (!data.state && card.status !== 'review')) return null;
  return <StateChip state={data.state} />;
}

/** A card's evidence in a word, and whether a person has waived it. */
export function EvidenceChips({ card }: { card: Card }): ReactNode {
  const { id, status, checkedAt, waiver } = card;
  const busy = useSignal(checkingTaskIds).includes(id);
  const hasState = status === 'review' || (checkedAt !== null && !isClosed(status));
  return (
    <>
      {busy ? (
        <span className="chip">
          <LoaderCircle className="animate-spin" /> {t('Checking')}
        </span>
      ) : (
        hasState && <CardStateChip card={card} />
      )}
      {waiver && <WaivedChip />}
    </>
  );
}

/** Warns, beside Accept, that a task's checks are not green, were waived, or don't exist. */
export function UncheckedChips({ task }: { task: TaskDetail }): ReactNode {
  const { data } = useEvidence(task);
  return (
    <>
      {data && data.state !== 'green' && <StateChip state={data.state} />}
      {task.waiver && <WaivedChip />}
    </>
  );
}
