import type { Card, InputOf, TaskDetail } from '@vibe/api';
import {
  sameName,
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

function withListEdits(items: string[], add: string[] = [], remove: string[] = []): string[] {
  const added = add.filter((item) => !items.some((other) => sameName(item, other)));
  return [...items, ...added].filter((item) => !remove.includes(item));
}

function valueAfter<Value>(edit: Edit, name: string, value: Value): Value | null {
  return edit.clear?.includes(name) ? null : value;
}

/** A card or a task, with the fields that both have as they will be after an edit. */
export function withEdit<Task extends Card | TaskDetail>(task: Task, edit: Edit): Task {
  const status = edit.status ?? task.status;
  return {
    ...task,
    status,
    ...(status !== task.status && { claim: null, claimConflict: null, question: null }),
    ...(edit.restore && { archived: false }),
    title: edit.title ?? task.title,
    type: edit.type ?? task.type,
    priority: edit.priority ?? task.priority,
    tags: withListEdits(task.tags, edit.addTags, edit.removeTags),
    assignee: valueAfter(edit, 'assignee', edit.assignee ?? task.assignee),
    verdict: valueAfter(edit, 'verdict', edit.setVerify ?? task.verdict),
  };
}

function editedDetail(task: TaskDetail, edit: Edit): TaskDetail {
  return {
    ...withEdit(task, edit),
    description: valueAfter(edit, 'description', edit.description ?? task.description) ?? '',
    summary: valueAfter(edit, 'summary', edit.summary ?? task.summary) ?? '',
    parent: valueAfter(edit, 'parent', edit.parent ?? task.parent),
    workspace: valueAfter(edit, 'workspace', edit.workspace ?? task.workspace),
    branch: valueAfter(edit, 'branch', edit.branch ?? task.branch),
    unattended: edit.unattended ?? task.unattended,
    blockedBy: withListEdits(task.blockedBy, edit.addBlockedBy, edit.removeBlockedBy),
    related: withListEdits(task.related, edit.addRelated, edit.removeRelated),
    files: withListEdits(task.files, edit.addFiles, edit.removeFiles),
    attachments: task.attachments.filter(({ name }) => !edit.detach?.includes(name)),
    annotation: {
      source: null,
      component: null,
      text: null,
      viewport: null,
      ...task.annotation,
      url: valueAfter(edit, 'url', edit.url ?? task.annotation?.url ?? null),
      selector: valueAfter(edit, 'selector', edit.selector ?? task.annotation?.selector ?? null),
    },
  };
}

/** A task as it will be once the writes under way have landed. */
export function previewTask(task: TaskDetail, previews: readonly Preview[]): TaskDetail {
  return previews
    .filter(({ id }) => id === task.id)
    .reduce((previewed, { edit, detail }) => {
      const edited = edit ? editedDetail(previewed, edit) : previewed;
      return { ...edited, ...detail?.(edited) };
    }, task);
}
