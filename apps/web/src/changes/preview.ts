import type { Card, InputOf, TaskDetail } from '@vibe/api';
import {
  previewTaskEdit,
  type Priority,
  type Status,
  type TaskType,
  type Verdict,
} from '@vibe/core/internal';

/** An edit of a task, with core's canonical values for status, type, priority and verdict. */
export interface Edit extends Omit<InputOf<'updateTask'>, 'id'> {
  status?: Status;
  type?: TaskType;
  priority?: Priority;
  setVerify?: Verdict;
}

/** A position in a column: before or after another task. */
export type Place = Pick<Edit, 'before' | 'after'>;

/**
 * An optimistic update: how a write should look until its result has been refetched. It is applied
 * over the cache, which may have the write already, so it must be idempotent.
 */
export interface Preview {
  id: string;
  edit?: Edit;
  /** The card of a task that is being added. */
  added?: Card;
  deleted?: boolean;
  /** What the panel shows beyond the edit's own fields. */
  detail?: (task: TaskDetail) => Partial<TaskDetail>;
}

/** A task as it will be once the writes under way have landed. */
export function previewTask(task: TaskDetail, previews: readonly Preview[]): TaskDetail {
  return previews
    .filter(({ id }) => id === task.id)
    .reduce((previewed, { edit, detail }) => {
      const edited = edit ? previewTaskEdit(previewed, edit) : previewed;
      return { ...edited, ...detail?.(edited) };
    }, task);
}
