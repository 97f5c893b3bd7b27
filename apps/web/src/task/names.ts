import type { Priority, Status, TaskType } from '@vibe/core/internal';
import { t } from './messages.ts';

/** What people call each status, in English. */
const STATUS_LABELS = {
  backlog: 'Backlog',
  todo: 'Todo',
  'in-progress': 'In Progress',
  waiting: 'Waiting',
  review: 'Review',
  done: 'Done',
  discarded: 'Discarded',
} as const satisfies Record<Status, string>;

/** A status in the reader's language. */
export function statusName(status: Status): string {
  return t(STATUS_LABELS[status]);
}

/** A priority in the reader's language. */
export function priorityName(priority: Priority): string {
  return t(priority);
}

/** A task's type in the reader's language. */
export function typeName(type: TaskType): string {
  return t(type);
}
