import { clsx } from 'clsx';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import { OpenQuestion } from '../task-panel/open-question.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { t } from './messages.ts';

/** The run's question, which stays in reach under whichever page is being read. It folds to make room. */
export function QuestionBar({ task }: TaskProps): ReactNode {
  // By when it was asked, so that the next question comes unfolded.
  const [foldedAt, setFoldedAt] = useState('');
  if (!task.question) return null;
  const folded = foldedAt === task.movedAt;
  return (
    <section aria-label={t('Question')} className="relative shrink-0 border-t border-honey/40">
      <div
        className={clsx(
          'max-h-[40dvh] overflow-y-auto *:rounded-none *:border-0 sm:*:px-4',
          folded && 'max-sm:[&_ul]:hidden',
        )}
      >
        <OpenQuestion task={task} brief={folded} />
      </div>
      <IconButton
        icon={folded ? ChevronUp : ChevronDown}
        label={t('Show the whole question')}
        aria-expanded={!folded}
        className="absolute top-1 right-2.5"
        onClick={() => setFoldedAt(folded ? '' : task.movedAt)}
      />
    </section>
  );
}
