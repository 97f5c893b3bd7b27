import type { TaskRef } from '@vibe/api';
import { isClosed } from '@vibe/core/internal';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isUnsaved } from '../changes/task-writes.ts';
import { navigate } from '../view/address.ts';
import { StatusIcon } from './status.tsx';

/** Another task in one line, which opens it. */
export function TaskLine({ task, className }: { task: TaskRef; className?: string }): ReactNode {
  return (
    <button
      type="button"
      title={task.title}
      disabled={isUnsaved(task.id)}
      onClick={() => navigate({ task: task.id })}
      className={clsx(
        'flex w-full min-w-0 items-center gap-2 rounded-md text-left hover:bg-hover',
        className,
      )}
    >
      <StatusIcon status={task.status} named />
      <span className={clsx('truncate', isClosed(task.status) && 'text-faint')}>{task.title}</span>
    </button>
  );
}
