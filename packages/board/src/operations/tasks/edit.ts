// Applies an edit to a task, for every operation that changes one.
import {
  commentsOf,
  inputTerm,
  quote,
  Refusal,
  remedyOf,
  type Change,
  type TaskEvent,
  type TaskState,
} from '@vibe/core/internal';
import type { StoreCall } from '../../calls/store-call.ts';
import { findTask } from '../../find-task.ts';
import { needsClone } from '../../modes.ts';
import type { StoreWriter } from '../../store.ts';
import { linksToValidate } from '../../views/family.ts';
import { detailOf, resultOf, type TaskResult } from '../../views/task-view.ts';
import { contextOfMove, isJudgedByWork } from '../review/hand-in.ts';
import { changeOf, checkCombination, type Edit } from './change.ts';
import { sortKeyFor } from './order.ts';
import { eventOfRequest } from './repeats.ts';
import { checkNotErased, storeUploads, uploadsOf, type Upload } from './uploads.ts';

/** Stores an edit's files, and gives the links that `decide` needs to judge it. */
export async function storeUploadsAndLoadLinks(
  writer: StoreWriter,
  id: string,
  change: Change,
  uploads: Upload[],
) {
  await checkNotErased(writer, uploads);
  change.attach = await storeUploads(writer, uploads);
  const blockers = [...(change.replace?.blockedBy ?? []), ...(change.add?.blockedBy ?? [])];
  return { links: await linksToValidate(writer, id, change.set?.parent, blockers) };
}

async function checkReply(writer: StoreWriter, id: string, replyTo: string): Promise<void> {
  if (commentsOf(await writer.events(id)).has(replyTo)) return;
  throw new Refusal(
    'E_NOT_FOUND',
    `The task has no comment with the id ${quote(replyTo)}.`,
    remedyOf`Give ${inputTerm('--reply-to', 'replyTo')} the id of a comment in the task's activity.`,
  );
}

/** Removes the related links that other tasks have to `task`, as either end may remove one. Returns those writes. */
async function removeIncomingRelated(
  writer: StoreWriter,
  task: TaskState,
  change: Change,
  call: StoreCall,
) {
  const { replace, remove } = change;
  if (!replace?.related && !remove?.related) return [];
  const sources = (await writer.links([task.id]))
    .filter(({ kind, to }) => kind === 'related' && to === task.id)
    .map(({ from }) => from)
    .filter((id) => remove?.related?.includes(id) || replace?.related?.includes(id) === false);
  const writes: { id: string; eventId: string }[] = [];
  for (const other of (await writer.tasks(sources)).values()) {
    const event = await call.apply(writer, other, {
      kind: 'maintain',
      parts: { remove: { related: [task.id] } },
    });
    if (event) writes.push({ id: other.id, eventId: event.id });
  }
  return writes;
}

/** Tells a caller with no clone that the commit which it asked for was not made. */
function noteNotCommitted(id: string, call: StoreCall): void {
  const { message } = needsClone(call.mode);
  const remedy = `In a clone, run vibe tasks --commit --task ${id} --message "<message>".`;
  call.notify({
    code: 'GIT_COMMIT_FAILED',
    message: `The task is saved, but nothing was committed. ${message} ${remedy}`,
  });
}

/** Checks an edit and decodes its uploads outside the lock. Returns the function that applies it inside a write. */
export async function prepareEdit(id: string, edit: Edit) {
  checkCombination(edit);
  const uploads = await uploadsOf(edit);
  return async (writer: StoreWriter, call: StoreCall) => {
    const before = await findTask(writer, id);
    const request = await eventOfRequest(writer, before.id, edit.requestId, call);
    const ownWrite = (event?: TaskEvent) => (event ? [{ id: before.id, eventId: event.id }] : []);
    if (request.written)
      return { id: before.id, event: request.written, writes: ownWrite(request.written) };
    const change = await changeOf(writer, before, edit, call);
    if (edit.replyTo) await checkReply(writer, before.id, edit.replyTo);
    if (edit.before ?? edit.after)
      change.set.sortKey = await sortKeyFor(writer, before.id, edit, call);
    const linkContext = await storeUploadsAndLoadLinks(writer, before.id, change, uploads);
    const command = { kind: 'edit', change } as const;
    const context = call.facts.awaitsWorktree
      ? { worktree: undefined }
      : isJudgedByWork(edit) && (await contextOfMove(writer, before, call));
    const event = await call.apply(writer, before, command, {
      ...linkContext,
      ...context,
      ...request.context,
    });
    if (edit.commitMessage && edit.status === 'review' && !call.hasClone && !call.dryRun)
      noteNotCommitted(before.id, call);
    const unrelated = await removeIncomingRelated(writer, before, change, call);
    return { id: before.id, event, writes: [...ownWrite(event), ...unrelated] };
  };
}

/** Saves an edit as one write. */
export async function editTask(
  id: string,
  edit: Edit,
  call: StoreCall,
): Promise<TaskResult & { eventId: string | undefined }> {
  const apply = await prepareEdit(id, edit);
  const { task, event } = await call.write(async (writer) => {
    const noticesBefore = call.notices.length;
    const done = await apply(writer, call);
    if (done.writes.length === 0 && call.notices.length === noticesBefore)
      call.notify({ code: 'NOTHING_CHANGED', message: 'The task was that way already.' });
    return { ...done, task: await detailOf(writer, done.id, call) };
  });
  return { ...(await resultOf(task, call)), eventId: event?.id };
}

/** Carries out an edit, for an operation that answers with just the task. */
export async function editResult(id: string, edit: Edit, call: StoreCall): Promise<TaskResult> {
  const { task, next_actions } = await editTask(id, edit, call);
  return { task, next_actions };
}
