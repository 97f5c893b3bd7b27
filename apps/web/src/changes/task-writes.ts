import type { Card } from '@vibe/api';
import { shortId, type Status, type TaskType } from '@vibe/core/internal';
import { api } from '../api/client.ts';
import { t } from './messages.ts';
import type { Edit } from './preview.ts';
import { offerUndo, recordUndo, type Write } from './undo.ts';
import { write, type Outcome, type WriteOptions } from './write.ts';

/** What a task starts with. */
export interface NewTask {
  title: string;
  status: Status;
  type?: TaskType;
  tags?: string[];
  parent?: string;
  workspace?: string;
}

const UNSAVED_PREFIX = 'unsaved-';
let unsavedCount = 0;

/** A temporary id for something that the server has not saved yet. */
export function unsavedId(): string {
  unsavedCount += 1;
  return `${UNSAVED_PREFIX}${unsavedCount}`;
}

/** Whether the id is one of {@link unsavedId}'s, so that nothing can be done with it yet. */
export function isUnsaved(id: string): boolean {
  return id.startsWith(UNSAVED_PREFIX);
}

/** The fields that save themselves in pieces while they are typed. */
const AUTOSAVED_FIELDS = /^(title|description|summary|url|selector|workspace)$/;

function withImpliedStatus(edit: Edit): Edit {
  // These three inputs move a task without naming its status.
  const implied =
    (edit.release && 'todo') || (edit.restore && 'backlog') || (edit.discardReason && 'discarded');
  return implied ? { ...edit, status: implied } : edit;
}

function labelOf(ids: readonly string[], { status, before, after }: Edit): string {
  const values = { n: ids.length, id: shortId(ids[0] ?? '') };
  return (status ?? before ?? after)
    ? t('{n, plural, one {Moved {id}} other {Moved # tasks}}', values)
    : t('{n, plural, one {Edited {id}} other {Edited # tasks}}', values);
}

/**
 * Makes one edit to many tasks, in one write that one undo takes back. `offer` shows an Undo
 * toast.
 */
export function editTasks(
  ids: readonly string[],
  edit: Edit,
  { offer, ...options }: WriteOptions & { offer?: boolean } = {},
): Promise<Outcome> {
  const previewEdit = withImpliedStatus(edit);
  const fields = Object.keys(edit).join();
  const send = async () => {
    const answer = await api.tasks.updateMany.mutate({ edits: ids.map((id) => ({ id, ...edit })) });
    const { writes, updated } = answer;
    const mergeKey = AUTOSAVED_FIELDS.test(fields) ? `${ids.join()} ${fields}` : undefined;
    const undoEntry = recordUndo({ label: labelOf(updated, previewEdit), writes, mergeKey });
    if (offer && undoEntry) offerUndo(undoEntry);
    return answer;
  };
  return write(
    ids.map((id) => ({ id, edit: previewEdit })),
    send,
    options,
  );
}

/** Edits a task. */
export function editTask(id: string, edit: Edit, options?: WriteOptions): Promise<Outcome> {
  return editTasks([id], edit, options);
}

/** Adds a task at the bottom of its column. */
export function addTask(task: NewTask): Promise<Outcome> {
  const now = new Date().toISOString();
  const added: Card = {
    id: unsavedId(),
    title: task.title,
    status: task.status,
    type: task.type ?? 'Task',
    tags: task.tags ?? [],
    priority: 'Medium',
    assignee: null,
    claim: null,
    claimConflict: null,
    run: null,
    waiver: null,
    verification: null,
    pictures: { before: null, after: null },
    checkedAt: null,
    question: null,
    verdict: null,
    parent: null,
    archived: false,
    commentCount: 0,
    attachmentCount: 0,
    openBlockers: 0,
    childCount: 0,
    closedChildCount: 0,
    tree: [],
    // It sorts after every real key.
    sortKey: '~',
    author: '',
    createdAt: now,
    updatedAt: now,
    movedAt: now,
    closedAt: null,
    branch: null,
    merge: null,
    pullRequest: null,
    workspace: task.workspace ?? null,
    unattended: false,
  };
  return write(
    {
      id: task.parent ?? added.id,
      added,
      detail: ({ children }) =>
        children.some(({ title }) => title === task.title)
          ? {}
          : { children: [...children, added] },
    },
    async () => {
      const answer = await api.tasks.create.mutate(task);
      const { id } = answer.task;
      recordUndo({ label: t('Added {id}', { id: shortId(id) }), writes: [{ id }] });
      return answer;
    },
  );
}

/** Answers the question that a task was showing. If it asks another by now, that is refused. */
export function answerTask(
  { id, movedAt: askedAt }: Pick<Card, 'id' | 'movedAt'>,
  answer: string,
  options?: WriteOptions,
): Promise<Outcome> {
  return write(
    { id, edit: { status: 'todo' } },
    () => api.tasks.answer.mutate({ id, answer, askedAt }),
    options,
  );
}

/** Deletes tasks in turn until one is refused, and offers to undo that. */
export function deleteTasks(ids: readonly string[], options?: WriteOptions): Promise<Outcome> {
  const remaining = [...ids];
  const send = async (): Promise<object> => {
    const writes: Write[] = [];
    try {
      // A retry goes on with those that are left.
      for (let id = remaining[0]; id; id = remaining[0]) {
        await api.tasks.delete.mutate({ id });
        writes.push({ id });
        remaining.shift();
      }
      return {};
    } finally {
      const values = { n: writes.length, id: shortId(writes[0]?.id ?? '') };
      const label = t('{n, plural, one {Deleted {id}} other {Deleted # tasks}}', values);
      const undoEntry = recordUndo({ label, writes });
      if (undoEntry) offerUndo(undoEntry);
    }
  };
  return write(
    ids.map((id) => ({ id, deleted: true })),
    send,
    options,
  );
}

/** Deletes a task, and offers to undo that. */
export function deleteTask(id: string, options?: WriteOptions): Promise<Outcome> {
  return deleteTasks([id], options);
}
