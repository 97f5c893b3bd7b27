// Keeps a task's child tasks and Bug tasks in step with its runs, within the write that changes it.
import {
  childTaskTargetsOf,
  findingTasksOf,
  childTaskUpdateOf,
  runsOf,
  sortKeysBetween,
  type Change,
  type Fields,
  type TaskEvent,
  type TaskState,
} from '@vibe/core/internal';
import type { StoreCall } from './calls/store-call.ts';
import { idFor } from './ids.ts';
import type { StoreWriter } from './store.ts';

const taskOf = async (writer: StoreWriter, id: string): Promise<TaskState | undefined> =>
  (await writer.tasks([id])).get(id);

/** Updates the child tasks and Bug tasks of task `id`, after `event` was added to it. */
export async function syncFollowers(
  writer: StoreWriter,
  id: string,
  event: TaskEvent,
  call: StoreCall,
): Promise<void> {
  const parent = await taskOf(writer, id);
  if (!parent) return;
  const runs = runsOf(id, await writer.events(id));
  const create = async (
    followerId: string,
    change: Change & { set: Fields & { title: string } },
  ): Promise<void> => {
    const [sortKey] = sortKeysBetween(await writer.nearestKey('above', null), null, 1);
    const set = { author: parent.author, workspace: parent.workspace, sortKey, ...change.set };
    await call.apply(
      writer,
      { id: followerId },
      { kind: 'create', id: followerId, change: { ...change, set } },
    );
  };

  for (const follower of childTaskTargetsOf(parent, runs, call.projectOf(parent).config)) {
    const { id: followerId, title, description, blockedBy } = follower.child;
    const existing = await taskOf(writer, followerId);
    if (!existing) {
      const set = { title, description, parent: id, priority: parent.priority };
      await create(followerId, { set, add: { blockedBy } });
    }
    const parts = existing
      ? childTaskUpdateOf(existing, follower, event.run?.handoff?.tasks !== undefined)
      : { move: { from: 'todo' as const, ...follower.move } };
    const task = existing ?? (await taskOf(writer, followerId));
    if (task && parts) await call.apply(writer, task, { kind: 'maintain', parts });
  }
  for (const { key, set } of findingTasksOf(parent, runs)) {
    const followerId = await idFor(key);
    // The faulty code is not on the base until the task's branch is merged.
    if (!(await taskOf(writer, followerId)))
      await create(followerId, { set, add: { blockedBy: [id] } });
  }
}
