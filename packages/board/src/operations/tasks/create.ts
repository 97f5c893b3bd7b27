import { Refusal, TASK_ID_LENGTH, type Context, type Fields } from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { StoreCall } from '../../calls/store-call.ts';
import { randomId } from '../../ids.ts';
import { operation } from '../../operation.ts';
import type { StoreWriter } from '../../store.ts';
import { detailOf, resultOf } from '../../views/task-view.ts';
import { required, text } from '../inputs.ts';
import {
  contextOfMove,
  gatherMoves,
  isJudgedByWork,
  keepAndShare,
  taskToBeAdded,
} from '../review/hand-in.ts';
import { changeOf, checkCombination, fieldInputs, type Edit } from './change.ts';
import { storeUploadsAndLoadLinks } from './edit.ts';
import { sortKeyFor } from './order.ts';
import { withProjectPaths } from './paths.ts';
import { taskOfRequest } from './repeats.ts';
import { uploadsOf, type Upload } from './uploads.ts';

/** What a task takes from the note or the plan that it is made of. */
type DerivedFields = Pick<Fields, 'annotation' | 'source'> & {
  id?: string;
  eventId?: string;
  context?: Partial<Context>;
};

/** Adds a task within a write, and gives its id. */
export async function addTask(
  writer: StoreWriter,
  { author, ...edit }: Edit & { title: string; author?: string },
  uploads: Upload[],
  call: StoreCall,
  { id = randomId(TASK_ID_LENGTH, writer), eventId, context, ...origin }: DerivedFields = {},
): Promise<string> {
  if (author !== undefined && call.team) {
    const cause = "On a team's board a task's author is whoever adds it.";
    throw new Refusal('E_FORBIDDEN', cause, 'Leave out author, or give the task an assignee.');
  }
  const requested = await changeOf(writer, null, edit, call);
  const defaults = {
    title: edit.title,
    author: author ?? (await call.board.person()),
    sortKey: await sortKeyFor(writer, id, edit, call),
  };
  const change = { ...requested, set: { ...requested.set, ...defaults, ...origin } };
  const linkContext = await storeUploadsAndLoadLinks(writer, id, change, uploads);
  await call.apply(
    writer,
    { id },
    { kind: 'create', id, change },
    { ...linkContext, ...context, ...(eventId && { eventId }) },
  );
  return id;
}

/** Adds a task. */
export const createTask = operation({
  description: 'Add a task, at the bottom of todo unless told otherwise.',
  access: 'agent',
  place: 'server',
  input: () =>
    z.strictObject({
      title: required('One line, of up to 500 characters.'),
      ...fieldInputs(),
      author: text("Who asked for it; by default git's user.email."),
    }),
  gather(edit, clone, rehearse) {
    checkCombination(edit);
    return gatherMoves(
      [{ task: taskToBeAdded(edit), edit }],
      clone,
      rehearse,
      withProjectPaths(edit, clone),
    );
  },
  async run(fields, call) {
    checkCombination(fields);
    const uploads = await uploadsOf(fields);
    const { parent, blockedBy, related, before, after } = fields;
    const task = await call.write(
      async (writer) => {
        const { id, exists } = await taskOfRequest(writer, fields.requestId, call);
        if (id && exists) return detailOf(writer, id, call);
        const unsaved = { id: '', checks: [], workspace: fields.workspace ?? null };
        const context = isJudgedByWork(fields) ? await contextOfMove(writer, unsaved, call) : {};
        return detailOf(
          writer,
          await addTask(writer, fields, uploads, call, { id, context }),
          call,
        );
      },
      { onlyAdds: !(parent ?? blockedBy ?? related ?? before ?? after ?? fields.requestId) },
    );
    return resultOf(task, call);
  },
  // A task that was added straight to review or done has only now got the id that its hand-in is kept under.
  async finish(output, clone) {
    const { task } = output;
    if (task.handIn?.commit && !clone.dryRun) await keepAndShare(task, task.handIn, clone);
    return output;
  },
});
