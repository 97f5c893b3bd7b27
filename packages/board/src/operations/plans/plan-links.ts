// The links that a plan asks for beyond its own nesting: one parent for all of it, and its stated dependencies.
import {
  isClosed,
  quote,
  Refusal,
  TASK_ID_LENGTH,
  type Plan,
  type PlanItem,
  type TaskState,
} from '@vibe/core/internal';
import { deriveId } from '../../derived-id.ts';
import { findTask } from '../../find-task.ts';
import { linksToValidate } from '../../views/family.ts';
import { addTask } from '../tasks/create.ts';
import { eventIdOf } from './plan-ids.ts';
import type { Filing } from './plan-writes.ts';

/** The task that stands for a whole plan. It is added the first time, with the plan's background as its description. */
export async function epicOf(
  { writer, call, origin, workspace }: Filing,
  { background }: Plan,
  tags: string[] | undefined,
): Promise<TaskState> {
  const title = origin.title || origin.name;
  if (!title) {
    const remedy = 'Begin it with a heading such as "# Export orders".';
    throw new Refusal('E_USAGE', 'The plan has no title to give its epic.', remedy);
  }
  // Work that is added to a plan whose epic is closed gets a new one, as it could never start under that.
  for (let round = 0; ; round += 1) {
    const id = deriveId(
      TASK_ID_LENGTH,
      'plan-epic',
      workspace ?? '',
      origin.name,
      title,
      String(round),
    );
    const existing = (await writer.tasks([id])).get(id);
    if (existing && !existing.deleted && !isClosed(existing.status)) return existing;
    if (existing) continue;
    const edit = { title, description: background, workspace, tags };
    await addTask(writer, edit, [], call, { id, eventId: eventIdOf(id, 'created') });
    return findTask(writer, id);
  }
}

/**
 * Gives an item's new task the blockers that the plan states, and warns of each that it can't. `taskOf`
 * gives another item's task, or null if that item is finished and has none.
 */
export async function linkBlockers(
  { writer, call }: Filing,
  item: PlanItem,
  id: string,
  taskOf: (number: number) => TaskState | null | undefined,
): Promise<void> {
  const warn = (reference: string, why: string): void =>
    call.notify({
      code: 'DEPENDENCY_UNRESOLVED',
      message: `Item ${item.number} (${quote(item.title)}) depends on ${reference}, ${why}, so it is not blocked by that.`,
    });
  const wanted: [reference: string, id: string][] = [];
  for (const number of item.blockedBy) {
    const task = taskOf(number);
    if (task) wanted.push([`item ${number}`, task.id]);
    else if (task === undefined) warn(`item ${number}`, 'which gets no task');
  }
  for (const reference of item.unresolved) {
    const [only, another] = /^[0-9a-z]{6,10}$/.test(reference)
      ? await writer.resolve(reference, 2)
      : [];
    if (only && !another) wanted.push([reference, only]);
    else warn(quote(reference), 'which names no one item of the plan and no task');
  }
  const blockers = wanted.map(([, blocker]) => blocker);
  const links = await linksToValidate(writer, id, undefined, blockers);
  const tryToLink = async (blockedBy: string[]): Promise<boolean> => {
    const command = { kind: 'edit', change: { add: { blockedBy } } } as const;
    const context = { links, eventId: eventIdOf(id, `blocked by ${blockedBy.join()}`) };
    try {
      await call.apply(writer, await findTask(writer, id), command, context);
      return true;
    } catch (error) {
      if (Refusal.from(error).code !== 'LINK_CYCLE') throw error;
      return false;
    }
  };
  if (blockers.length === 0 || (await tryToLink(blockers))) return;
  for (const [reference, blocker] of wanted)
    if (!(await tryToLink([blocker]))) warn(reference, 'which waits for it in turn');
}
