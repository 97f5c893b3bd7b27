import type { TaskRef } from '@vibe/api';
import { shortId } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { t } from './messages.ts';
import { StatusIcon } from './status.tsx';

/** A task's status, id and title, for the top bar of the review and iteration screens. Clicking the title opens the task. */
export function TaskHeading({ task, onOpen }: { task: TaskRef; onOpen: () => void }): ReactNode {
  return (
    <>
      <StatusIcon status={task.status} named />
      <span className="font-mono text-[11px] text-faint max-sm:hidden">{shortId(task.id)}</span>
      <h2 className="mr-auto min-w-0 font-semibold">
        <button
          type="button"
          title={t('Open the task')}
          onClick={onOpen}
          className="block max-w-full truncate rounded-sm hover:underline"
        >
          {task.title}
        </button>
      </h2>
    </>
  );
}
