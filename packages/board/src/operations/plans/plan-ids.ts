// Ids follow from the plan, so that two clones which file it write the same tasks and events.
import {
  citedIn,
  EVENT_ID_LENGTH,
  isClosed,
  TASK_ID_LENGTH,
  type FiledItem,
  type PlanItem,
  type PlanOrigin,
  type Source,
  type TaskState,
} from '@vibe/core/internal';
import { deriveId } from '../../derived-id.ts';
import type { StoreView } from '../../store.ts';

/** Far more than any board has tasks with one title. */
const MOST_ALIKE = 100_000;

/**
 * What stands for an item on the board: its task or, if it went to a timeline, a receipt. That is
 * a task deleted at birth, which shows nowhere and is found as quickly as any other.
 */
export type Form = 'plan' | 'plan-receipt';

/** The source by which all that was filed with these words is found, however it was renamed. */
export function sourceOf(format: Form, { words }: PlanItem, workspace = ''): Source {
  return { format, id: `plan-${deriveId(16, workspace, words)}` };
}

/** Derives the id of the task or receipt for the item at `place` in a plan. */
export function idOf({ format, id }: Source, { name, title }: PlanOrigin, place: string): string {
  return deriveId(TASK_ID_LENGTH, format, id, name, title, place);
}

/** The id of an event that filing writes. Of two events with one id, the earlier counts. */
export function eventIdOf(taskId: string, purpose: string): string {
  return deriveId(EVENT_ID_LENGTH, taskId, purpose);
}

/** Finds every task and receipt that was filed, from any plan, with the words of one of `items`. */
export async function findFiled(
  view: StoreView,
  items: readonly PlanItem[],
  workspace: string | undefined,
): Promise<{ filed: FiledItem[]; tasks: Map<string, TaskState> }> {
  const filed: FiledItem[] = [];
  const tasks = new Map<string, TaskState>();
  for (const [words, item] of new Map(items.map((planItem) => [planItem.words, planItem]))) {
    const ids = await view.resolve(sourceOf('plan', item, workspace).id, MOST_ALIKE, true);
    for (const [id, task] of await view.tasks(ids)) {
      // The description may have been edited since; its first event has it as it was filed.
      const created = (await view.events(id)).find(({ type }) => type === 'created');
      const origin = citedIn(created?.set?.description ?? '');
      const { source, parent } = task;
      if (!origin || !source) continue;
      const isAt = (place: string): boolean => idOf(source, origin, place) === id;
      filed.push({
        id,
        words,
        origin,
        parent,
        closed: task.deleted || isClosed(task.status),
        isAt,
      });
      tasks.set(id, task);
    }
  }
  return { filed, tasks };
}
