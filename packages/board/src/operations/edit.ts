import {
  LIMITS,
  quote,
  Refusal,
  shortId,
  TASK_ID_LENGTH,
  type Change,
  type Fields,
  type TaskState,
} from '@vibe/core';
import * as z from 'zod/mini';
import type { Call } from '../call.ts';
import { findTask } from '../find-task.ts';
import { randomId } from '../ids.ts';
import { operation } from '../operation.ts';
import type { StoreWriter } from '../store.ts';
import { linksAround } from '../views/family.ts';
import { commandResult, detailOf, resultOf, type TaskResult } from '../views/task-view.ts';
import { changeOf, checkCombination, editInput, fieldInputs, type Edit } from './change.ts';
import {
  followMove,
  isJudgedByWork,
  keepFirstHandIn,
  taskToBeAdded,
  withHandIns,
  type FactsByTask,
  type WorkFacts,
  type WorkMove,
} from './hand-in.ts';
import { inputs, required, text } from './inputs.ts';
import { keyFor } from './order.ts';
import { storeAll, uploadsOf, type Upload } from './uploads.ts';

/** Stores an edit's files, and gives the links that `decide` needs to judge it. */
async function prepare(writer: StoreWriter, id: string, change: Change, uploads: Upload[]) {
  change.attach = await storeAll(writer, uploads);
  const blockers = [...(change.replace?.blockedBy ?? []), ...(change.add?.blockedBy ?? [])];
  return { links: await linksAround(writer, id, change.set?.parent, blockers) };
}

async function checkReply(writer: StoreWriter, id: string, replyTo: string): Promise<void> {
  if ((await writer.events(id)).some((event) => event.id === replyTo && event.comment)) return;
  throw new Refusal(
    'E_NOT_FOUND',
    `The task has no comment with the id ${quote(replyTo)}.`,
    "Give --reply-to (MCP: replyTo) the id of a comment in the task's activity.",
  );
}

/** A related link shows on both its tasks, so it can be removed from either. */
async function unrelate(writer: StoreWriter, task: TaskState, change: Change, call: Call) {
  const { replace, remove } = change;
  if (!replace?.related && !remove?.related) return false;
  const sources = (await writer.links([task.id]))
    .filter(({ kind, to }) => kind === 'related' && to === task.id)
    .map(({ from }) => from)
    .filter((id) => remove?.related?.includes(id) || replace?.related?.includes(id) === false);
  for (const other of (await writer.tasks(sources)).values()) {
    await call.apply(writer, other, {
      kind: 'maintain',
      parts: { remove: { related: [task.id] } },
    });
  }
  return sources.length > 0;
}

/** The moves among some edits that are judged by the task's work. It reads their tasks. */
function workMovesOf(edits: readonly (Edit & { id: string })[], call: Call): Promise<WorkMove[]> {
  const judged = edits.filter(isJudgedByWork);
  if (judged.length === 0) return Promise.resolve([]);
  return call.read(async (view) => {
    const moves: WorkMove[] = [];
    for (const edit of judged) moves.push({ task: await findTask(view, edit.id), edit });
    return moves;
  });
}

/** Does what an edit needs outside the lock, and gives the work that it needs inside. */
async function readyEdit(id: string, edit: Edit) {
  checkCombination(edit);
  const uploads = await uploadsOf(edit);
  return async (writer: StoreWriter, facts: FactsByTask, call: Call) => {
    const before = await findTask(writer, id);
    const change = await changeOf(writer, before, edit, call);
    if (edit.replyTo) await checkReply(writer, before.id, edit.replyTo);
    if (edit.before ?? edit.after) change.set.sortKey = await keyFor(writer, before.id, edit, call);
    const more = await prepare(writer, before.id, change, uploads);
    const command = { kind: 'edit', change } as const;
    const event = await call.apply(writer, before, command, { ...more, ...facts.get(before.id) });
    const unrelated = await unrelate(writer, before, change, call);
    return { id: before.id, edit, event, changed: event !== undefined || unrelated };
  };
}

/** Carries out an edit as one write, with whatever git work its move needs. */
export async function editTask(
  id: string,
  edit: Edit,
  call: Call,
): Promise<TaskResult & { eventId: string | undefined }> {
  const apply = await readyEdit(id, edit);
  const moves = await workMovesOf([{ ...edit, id }], call);
  const { task, event } = await withHandIns(moves, call, (facts, writing) =>
    writing.write(async (writer) => {
      const told = writing.notices.length;
      const done = await apply(writer, facts, writing);
      if (!done.changed && writing.notices.length === told) {
        writing.notify({ code: 'NOTHING_CHANGED', message: 'The task was that way already.' });
      }
      return { ...done, task: await detailOf(writer, done.id, writing) };
    }),
  );
  await followMove(task, event?.move, edit, call);
  return { ...(await resultOf(task, call)), eventId: event?.id };
}

/** Carries out an edit, for an operation that answers with just the task. */
export async function editResult(id: string, edit: Edit, call: Call): Promise<TaskResult> {
  const { task, next_actions } = await editTask(id, edit, call);
  return { task, next_actions };
}

/** What a task takes from the note or the plan that it is made of. */
type Derived = Pick<Fields, 'annotation' | 'source'> & {
  id?: string;
  eventId?: string;
  facts?: WorkFacts;
};

/** Adds a task within a write, and gives its id. */
export async function addTask(
  writer: StoreWriter,
  { author, ...edit }: Edit & { title: string; author?: string },
  uploads: Upload[],
  call: Call,
  { id = randomId(TASK_ID_LENGTH, writer), eventId, facts, ...origin }: Derived = {},
): Promise<string> {
  if (author !== undefined && call.parts.team) {
    const cause = "On a team's board a task's author is whoever adds it.";
    throw new Refusal('E_FORBIDDEN', cause, 'Leave out author, or give the task an assignee.');
  }
  const asked = await changeOf(writer, null, edit, call);
  const own = {
    title: edit.title,
    author: author ?? (await call.parts.person()),
    sortKey: await keyFor(writer, id, edit, call),
  };
  const change = { ...asked, set: { ...asked.set, ...own, ...origin } };
  const more = await prepare(writer, id, change, uploads);
  await call.apply(
    writer,
    { id },
    { kind: 'create', id, change },
    { ...more, ...facts, ...(eventId && { eventId }) },
  );
  return id;
}

/** Adds a task. */
export const createTask = operation({
  description: 'Add a task, at the bottom of todo unless told otherwise.',
  input: () =>
    z.strictObject({
      title: required('Up to 500 characters'),
      ...fieldInputs(),
      author: text("Defaults to git's user.email"),
    }),
  async run(fields, call) {
    checkCombination(fields);
    const uploads = await uploadsOf(fields);
    const { parent, blockedBy, related, before, after } = fields;
    const move = { task: taskToBeAdded(fields, call), edit: fields };
    const task = await withHandIns([move], call, (facts) =>
      call.write(
        async (writer) => {
          const id = await addTask(writer, fields, uploads, call, { facts: facts.get('') });
          return detailOf(writer, id, call);
        },
        { onlyAdds: !(parent ?? blockedBy ?? related ?? before ?? after) },
      ),
    );
    await keepFirstHandIn(task, call);
    // No commit can name a task that is this new.
    return resultOf(task, call, { commits: false });
  },
});

/** Edits a task. */
export const updateTask = operation({
  description:
    'Edit a task or move it. Status in-progress claims it. Status review hands it in, through the gates. Inputs left out stay as they are.',
  input: editInput,
  run: ({ id, ...edit }, call) => editResult(id, edit, call),
});

/** Edits many tasks at once. */
export const updateTasks = operation({
  description: 'Edit many tasks in one write. If one edit is refused, none is saved.',
  input: () =>
    z.strictObject({
      edits: z.array(editInput()).check(z.describe('Up to 500, each like an edit of one task')),
      dryRun: inputs.dryRun,
    }),
  async run({ edits }, call) {
    if (edits.length > LIMITS.edits) {
      throw new Refusal(
        'E_TOO_LARGE',
        `One write takes at most ${LIMITS.edits} edits.`,
        'Send them in parts.',
      );
    }
    if (edits.some(({ dryRun }) => dryRun)) {
      throw new Refusal(
        'E_USAGE',
        'dryRun applies to all the edits or to none.',
        'Give it beside edits.',
      );
    }
    const work: [string, Awaited<ReturnType<typeof readyEdit>>][] = [];
    for (const { id, ...edit } of edits) work.push([id, await readyEdit(id, edit)]);
    const done = await withHandIns(await workMovesOf(edits, call), call, (facts, writing) =>
      writing.write(async (writer) => {
        const results = [];
        for (const [id, apply] of work) {
          const result = await apply(writer, facts, writing).catch((error: unknown) => {
            if (!(error instanceof Refusal) || work.length === 1) throw error;
            throw Refusal.of({
              ...error.toJSON(),
              message: `Nothing was saved, because of ${shortId(id)}: ${error.message}`,
            });
          });
          results.push({ ...result, task: await findTask(writer, result.id) });
        }
        return results;
      }),
    );
    for (const { task, event, edit } of done) await followMove(task, event?.move, edit, call);
    return {
      updated: done.filter(({ changed }) => changed).map(({ id }) => id),
      writes: done.flatMap(({ id, event }) => (event ? [{ id, eventId: event.id }] : [])),
    };
  },
});

/** Deletes a task. */
export const deleteTask = operation({
  description: 'Delete a task, so that it shows nowhere. Its events stay.',
  input: () => z.strictObject({ id: inputs.id, takeOver: inputs.takeOver, dryRun: inputs.dryRun }),
  run: ({ id, takeOver }, call) =>
    call.write(async (writer) => {
      const task = await findTask(writer, id);
      await call.apply(writer, task, { kind: 'delete', takeOver });
      return { deleted: task.id };
    }),
});

/** Undoes a deletion. */
export const undeleteTask = operation({
  description: 'Bring a deleted task back as it was.',
  input: () => z.strictObject({ id: inputs.id, dryRun: inputs.dryRun }),
  run: ({ id }, call) => commandResult(id, { kind: 'undelete' }, call),
});
