import * as z from 'zod/mini';
import { findTask } from '../../find-task.ts';
import { operation } from '../../operation.ts';
import { listCommits } from '../../views/commits.ts';
import { commandResult } from '../../views/task-view.ts';
import { inputs } from '../inputs.ts';

/** Deletes a task. */
export const deleteTask = operation({
  description: 'Delete a task, so that it shows nowhere. Its events stay.',
  access: 'agent',
  place: 'server',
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
  access: 'agent',
  place: 'server',
  input: () => z.strictObject({ id: inputs.id, dryRun: inputs.dryRun }),
  run: ({ id }, call) => commandResult(id, { kind: 'undelete' }, call),
  finish: listCommits,
});
