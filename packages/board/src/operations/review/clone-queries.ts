// The small reads with which a clone prepares its git work. No surface offers them.
import type { TaskState } from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { CloneCall } from '../../calls/clone-call.ts';
import { findTask } from '../../find-task.ts';
import { operation } from '../../operation.ts';
import { text } from '../inputs.ts';

/** Gets tasks as they are stored, without their activity or their neighbours. */
export const readTasks = operation({
  description: 'Get the stored state of some tasks, in the order of their ids.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({ ids: z.array(z.string()) }),
  run: ({ ids }, call) =>
    call.read(async (view) => {
      const tasks: TaskState[] = [];
      for (const id of ids) tasks.push(await findTask(view, id));
      return { tasks };
    }),
});

/** Gets the stored state of one task, from a clone. Refuses an id that names no task. */
export async function readTask(id: string, clone: CloneCall): Promise<TaskState> {
  return (await clone.read(readTasks, { ids: [id] })).tasks[0] as TaskState;
}

/** Lists the claims, by which a clone tells whether a checkout is shared. */
export const listClaims = operation({
  description: 'List the claim of each task that is in progress.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({}),
  async run(_input, call) {
    const tasks = await call.read((view) => view.find({ status: 'in-progress', order: 'changed' }));
    return { claims: tasks.flatMap(({ id, claim }) => (claim ? { id, claim } : [])) };
  },
});

/** Tells when the board last changed, so that a clone can list the files that have changed since. */
export const getLastChange = operation({
  description: 'Get the time of the latest change to any task.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({ workspace: text('Only tasks of this workspace') }),
  async run({ workspace }, call) {
    const [latest] = await call.read((view) =>
      view.find({ workspace, includeArchived: true, order: 'changed', limit: 1 }),
    );
    return { at: latest?.updatedAt ?? null };
  },
});
