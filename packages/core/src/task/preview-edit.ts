// Shows an edit on a task before it is saved, for a page that does not wait for the server.
import { sameName } from '../rules/names.ts';
import type { Task } from './task.ts';
import type { Priority, Status, TaskType, Verdict } from './vocabulary.ts';

/** The inputs of an edit that change what a page shows of its task. */
export interface PreviewedEdit
  extends
    Partial<
      Record<
        | 'title'
        | 'description'
        | 'summary'
        | 'assignee'
        | 'parent'
        | 'workspace'
        | 'branch'
        | 'url'
        | 'selector',
        string
      >
    >,
    Partial<
      Record<
        `${'add' | 'remove'}${'Tags' | 'BlockedBy' | 'Related' | 'Files'}` | 'detach' | 'clear',
        string[]
      >
    > {
  status?: Status;
  type?: TaskType;
  priority?: Priority;
  setVerify?: Verdict;
  restore?: boolean;
  unattended?: boolean;
}

type CardFields = Pick<
  Task,
  'status' | 'title' | 'type' | 'priority' | 'tags' | 'assignee' | 'verdict'
>;

function editList(items: string[], add: string[] = [], remove: string[] = []): string[] {
  const added = add.filter((item) => !items.some((other) => sameName(item, other)));
  return [...items, ...added].filter((item) => !remove.includes(item));
}

function unlessCleared<Value>(edit: PreviewedEdit, name: string, value: Value): Value | null {
  return edit.clear?.includes(name) ? null : value;
}

/** A card or a task, with the fields that both have as they will be after an edit. Applying it twice changes nothing more. */
export function previewCardEdit<Shown extends CardFields>(task: Shown, edit: PreviewedEdit): Shown {
  const status = edit.status ?? task.status;
  return {
    ...task,
    status,
    ...(status !== task.status && { claim: null, claimConflict: null, question: null }),
    ...(edit.restore && { archived: false }),
    title: edit.title ?? task.title,
    type: edit.type ?? task.type,
    priority: edit.priority ?? task.priority,
    tags: editList(task.tags, edit.addTags, edit.removeTags),
    assignee: unlessCleared(edit, 'assignee', edit.assignee ?? task.assignee),
    verdict: unlessCleared(edit, 'verdict', edit.setVerify ?? task.verdict),
  };
}

/** A whole task as it will be after an edit. Applying it twice changes nothing more. */
export function previewTaskEdit<Shown extends Task>(task: Shown, edit: PreviewedEdit): Shown {
  return {
    ...previewCardEdit(task, edit),
    description: unlessCleared(edit, 'description', edit.description ?? task.description) ?? '',
    summary: unlessCleared(edit, 'summary', edit.summary ?? task.summary) ?? '',
    parent: unlessCleared(edit, 'parent', edit.parent ?? task.parent),
    workspace: unlessCleared(edit, 'workspace', edit.workspace ?? task.workspace),
    branch: unlessCleared(edit, 'branch', edit.branch ?? task.branch),
    unattended: edit.unattended ?? task.unattended,
    blockedBy: editList(task.blockedBy, edit.addBlockedBy, edit.removeBlockedBy),
    related: editList(task.related, edit.addRelated, edit.removeRelated),
    files: editList(task.files, edit.addFiles, edit.removeFiles),
    attachments: task.attachments.filter(({ name }) => !edit.detach?.includes(name)),
    annotation: {
      source: null,
      component: null,
      text: null,
      viewport: null,
      ...task.annotation,
      url: unlessCleared(edit, 'url', edit.url ?? task.annotation?.url ?? null),
      selector: unlessCleared(edit, 'selector', edit.selector ?? task.annotation?.selector ?? null),
    },
  };
}
