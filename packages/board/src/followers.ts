// Keeps a task's child tasks and Bug tasks in step with its runs, within the write that changes it.
import {
  followersOf,
  leftOpenBy,
  partsToFollow,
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

/** Brings the followers of the task of this id up to date, after `event` was added to it. */
export async function follow(
  writer: StoreWriter,
  id: string,
  event: TaskEvent,
  call: StoreCall,
): Promise<void> {
  const parent = await taskOf(writer, id);
  if (!parent) return;
  const runs = runsOf(id, await writer.events(id));
  const create = async (
    own: string,
    change: Change & { set: Fields & { title: string } },
  ): Promise<void> => {
    const [sortKey] = sortKeysBetween(await writer.nearestKey('above', null), null, 1);
    const set = { author: parent.author, workspace: parent.workspace, sortKey, ...change.set };
    await call.apply(writer, { id: own }, { kind: 'create', id: own, change: { ...change, set } });
  };

  for (const follower of followersOf(parent, runs, call.projectOf(parent).config)) {
    const { id: own, title, description, blockedBy } = follower.child;
    const known = await taskOf(writer, own);
    if (!known) {
      const set = { title, description, parent: id, priority: parent.priority };
      await create(own, { set, add: { blockedBy } });
    }
    const parts = known
      ? partsToFollow(known, follower, event.run?.handoff?.tasks !== undefined)
      : { move: { from: 'todo' as const, ...follower.move } };
    const task = known ?? (await taskOf(writer, own));
    if (task && parts) await call.apply(writer, task, { kind: 'maintain', parts });
  }
  for (const { key, set } of leftOpenBy(parent, runs)) {
    const own = await idFor(key);
    // The faulty code is not on the base until the task's branch is merged.
    if (!(await taskOf(writer, own))) await create(own, { set, add: { blockedBy: [id] } });
  }
}
