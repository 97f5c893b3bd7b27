import { isUnfinished, type RunBrief } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { t } from './messages.ts';

/** Says that what is being asked for ends the task's run, if it has an unfinished one. */
export function StopWarning({ run }: { run: RunBrief | null }): ReactNode {
  if (!isUnfinished(run)) return null;
  return (
    <p className="mb-4 rounded-md bg-honey/12 px-2.5 py-2 wrap-anywhere">
      {t('This stops the {workflow} run for good: it can’t be resumed.', {
        workflow: run.workflow,
      })}{' '}
      {run.mode === 'worktree'
        ? t.rich('What it has written stays on {branch}.', {
            branch: <code className="text-xs">{run.branch}</code>,
          })
        : t('What it has written stays in the project’s folder.')}
    </p>
  );
}
