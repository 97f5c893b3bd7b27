import type { Card, OutputOf, TaskDetail, TaskRef } from '@vibe/api';
import { isUnfinished, needsFeedback, type Flow, type Status } from '@vibe/core/internal';
import { acceptTask } from '../review/accept.ts';
import { createSignal } from '../view/signal.ts';
import type { Place } from './preview.ts';
import { editTask } from './task-writes.ts';

/** The fields of a task that a dialog needs, which both a card and the panel's task have. */
export type PromptTask = TaskRef &
  Pick<Card | TaskDetail, 'run' | 'claim' | 'question' | 'movedAt' | 'handIn'>;

/** A change that waits for a person to say more, or to confirm that it may end a run. */
export type Prompt = { task: PromptTask; place?: Place } & (
  | { kind: 'review' | 'discard' | 'unverifiable' }
  | { kind: 'feedback'; work?: OutputOf<'getDiff'> }
  | { kind: 'run' | 'reject' | 'stop' | 'delete' }
  | { kind: 'move'; to: Status }
  | { kind: 'accept'; task: TaskDetail; work: OutputOf<'getDiff'> }
);

/** The change that a dialog is asking about, if any. */
export const prompt = createSignal<Prompt | null>(null);

/** Moves a task to a column and a place in it, first asking for whatever that move needs. */
export function moveTask(flow: Flow, task: PromptTask, to: Status, place: Place = {}): void {
  if (to === task.status) void editTask(task.id, place);
  else if (to === 'review') prompt.set({ kind: 'review', task, place });
  else if (to === 'done' && task.status === 'review') void acceptTask(task, { place });
  else if (needsFeedback(flow, task.status, to)) prompt.set({ kind: 'feedback', task, place });
  else if (isUnfinished(task.run)) prompt.set({ kind: 'move', task, to, place });
  else void editTask(task.id, { status: to, ...place });
}
