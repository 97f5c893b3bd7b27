import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../controls/button.tsx';
import { openReview } from '../review/queue.ts';
import { ResumeButton } from '../run/run-controls.tsx';
import { RunLine } from '../run/run-line.tsx';
import { canResume } from '../run/run-writes.ts';
import type { TaskProps } from '../task-panel/section.tsx';
import { TaskHeading } from '../task/task-heading.tsx';
import { navigate, useView } from '../view/address.ts';
import { useCommand } from '../view/commands.ts';
import { t } from './messages.ts';

/** Which task and run this is, and the ways to both. */
export function IterationBar({ task, runId }: TaskProps & { runId?: string }): ReactNode {
  const { id, status, run } = task;
  const latest = run?.id === runId ? run : null;
  const openTask = (): void => navigate({ task: id });
  const enabled = !useView().task;
  useCommand({
    group: t('Iteration'),
    title: t('Open the task'),
    keys: 't',
    enabled,
    run: openTask,
  });
  return (
    <div className="flex min-h-11 shrink-0 items-center gap-2 border-b px-1.5 sm:px-2.5">
      <IconButton
        icon={ArrowLeft}
        label={t('Back to the board')}
        onClick={() => navigate({ screen: 'board', task: undefined })}
      />
      <TaskHeading task={task} onOpen={openTask} />
      {latest && (
        <div className="max-w-80 px-1 max-md:hidden">
          <RunLine run={latest} />
        </div>
      )}
      {latest && canResume(latest) && <ResumeButton id={id} />}
      {run && !latest && (
        <Button onClick={() => navigate({ screen: 'iteration', at: id })}>
          {t('Show the latest run')}
        </Button>
      )}
      {runId && <Button onClick={() => navigate({ task: id, run: runId })}>{t('View run')}</Button>}
      {status === 'review' && (
        <Button variant="primary" onClick={() => openReview(id)}>
          {t('Review')}
        </Button>
      )}
    </div>
  );
}
