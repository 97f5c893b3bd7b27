import type { Attachment } from '../events/event.ts';
import type { Task } from '../task/task.ts';
import { PAGE_FILES } from './baseline.ts';

const NAMES: readonly string[] = Object.values(PAGE_FILES);

/** The pictures of a task's element: from when the task was made, and from its latest verification. */
export function picturesOf({
  annotation,
  attachments,
  verification,
}: Task): Record<'before' | 'after', Attachment | null> {
  // One that is still being uploaded has no file yet.
  const named = (wanted: string) =>
    (annotation && attachments.find(({ name, file }) => file && name === wanted)) ?? null;
  return {
    before: named(PAGE_FILES.before),
    after: verification?.pictured ? named(PAGE_FILES.after) : null,
  };
}

/** A task's attachments in two lists: those that record its element, and the rest. */
export function splitAttachments({
  annotation,
  attachments,
}: Task): Record<'recorded' | 'others', Attachment[]> {
  const recorded = attachments.filter(({ name }) => annotation && NAMES.includes(name));
  return { recorded, others: attachments.filter((attachment) => !recorded.includes(attachment)) };
}
