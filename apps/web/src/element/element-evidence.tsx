import { picturesOf } from '@vibe/core/internal';
import { Clock, LoaderCircle, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { useIsQueued } from '../team-board/jobs.ts';
import { isLocked } from '../team-board/rights.ts';
import { useSignal } from '../view/signal.ts';
import { t } from './messages.ts';
import { Pictures } from './pictures.tsx';
import { VerificationDetails } from './verification-details.tsx';
import { verifyAttempts, verifyElement } from './verify-element.ts';

/** The button that verifies a task's element again. */
export function VerifyButton({ task }: TaskProps): ReactNode {
  const { id, annotation, verification } = task;
  const busy = useSignal(verifyAttempts)[id]?.state === 'looking';
  const queued = useIsQueued('verifyTask', id);
  if (isLocked(task) || !annotation?.url || !annotation.selector) return null;
  if (queued && !busy)
    return (
      <Button variant="ghost" disabled>
        <Clock /> {t('Queued')}
      </Button>
    );
  // Disabling it would drop the focus, and a second press does nothing anyway.
  return (
    <Button
      variant="ghost"
      aria-disabled={busy}
      onClick={() => void verifyElement(id, verification?.at)}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : <RotateCw />}
      {busy ? t('Looking…') : t('Check again')}
    </Button>
  );
}

/** An element's pictures, its latest verification, and why a new one was refused. */
export function ElementEvidence({ task }: TaskProps): ReactNode {
  const { id, verification } = task;
  const attempt = useSignal(verifyAttempts)[id];
  return (
    <div className="space-y-2 empty:hidden">
      {attempt?.state === 'refused' && attempt.verifiedAt === verification?.at && (
        <p role="alert" className="rounded-md bg-red/10 px-2.5 py-2 text-xs wrap-anywhere">
          <span className="font-medium text-red">{attempt.reason}</span> {attempt.remedy}
        </p>
      )}
      <Pictures id={id} pictures={picturesOf(task)} />
      {verification && <VerificationDetails verification={verification} />}
    </div>
  );
}
