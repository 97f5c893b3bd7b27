import type { TaskRef } from '@vibe/api';
import { shortId } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { t } from './messages.ts';
import { StatusIcon } from './status.tsx';

/** The task that a screen is about, in its bar. The title opens it. */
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
