import { Milestone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { openIteration } from '../iteration/open-iteration.ts';
import { t } from './messages.ts';

interface IterationButtonProps {
  id: string;
  /** The task's latest run unless given. */
  runId?: string;
  className?: string;
}

/** The way to a run's stages, documents, decisions and findings. */
export function IterationButton({ id, runId, className }: IterationButtonProps): ReactNode {
  return (
    <Button className={className} onClick={() => openIteration(id, { of: runId })}>
      <Milestone /> {t('Iteration')}
    </Button>
  );
}
