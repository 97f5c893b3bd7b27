import { MOST_CHILD_TASKS, orderSubtasks, Refusal } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { findTask } from '../../find-task.ts';
import { operation } from '../../operation.ts';
import { inputs } from '../inputs.ts';
import { addTask } from '../tasks/create.ts';

/** Adds the subtasks that a person has approved. */
export const addSubtasks = operation({
  description: 'Add subtasks with their dependencies, all or none.',
  access: 'agent',
  place: 'server',
  input: () =>
    z.strictObject({
      id: inputs.id,
      subtasks: z
        .array(
          z.strictObject({
            title: z.string(),
            description: z.string(),
            after: z
              .array(z.int())
              .check(z.describe('The places in this list, from 0, of its blockers')),
          }),
        )
        .check(z.minLength(1), z.maxLength(MOST_CHILD_TASKS)),
      allowSecrets: inputs.allowSecrets,
      dryRun: inputs.dryRun,
    }),
  run({ id, subtasks }, call) {
    const order = orderSubtasks(subtasks);
    if (!order)
      throw new Refusal(
        'LINK_CYCLE',
        'Some of the subtasks would wait for each other, or for one that is not in the list.',
        'Remove one of those dependencies.',
      );
    return call.write(async (writer) => {
      const { id: parent, workspace, priority } = await findTask(writer, id);
      const ids: string[] = [];
      for (const [place, { title, description, after }] of order) {
        const blockedBy = after.map((blocker) => ids[blocker] ?? '');
        const edit = { title, description, parent, priority, blockedBy };
        ids[place] = await addTask(
          writer,
          { ...edit, workspace: workspace ?? undefined },
          [],
          call,
        );
      }
      return { id: parent, ids };
    });
  },
});
