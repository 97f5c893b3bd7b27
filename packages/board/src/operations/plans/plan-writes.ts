import { checkTextSize, describeItem, type PlanItem, type PlanOrigin } from '@vibe/core/internal';
import type { StoreCall } from '../../calls/store-call.ts';
import { findTask } from '../../find-task.ts';
import type { StoreWriter } from '../../store.ts';
import type { Edit } from '../tasks/change.ts';
import { addTask } from '../tasks/create.ts';
import { eventIdOf, idOf, sourceOf, type Form } from './plan-ids.ts';

/** What the writes that file one plan share. */
export interface Filing {
  writer: StoreWriter;
  call: StoreCall;
  origin: PlanOrigin;
  places: ReadonlyMap<PlanItem, string>;
  workspace: string | undefined;
}

/** Adds an item's task, and gives its id. */
export async function addItem(
  { writer, call, origin, places, workspace }: Filing,
  item: PlanItem,
  edit: Edit,
  form: Form = 'plan',
): Promise<string> {
  const source = sourceOf(form, item, workspace);
  const id = idOf(source, origin, places.get(item) ?? '');
  const description = describeItem(item, origin);
  checkTextSize(`description of item ${item.number}`, description);
  // With an id of its own, a later clone's `created` would undo what was done to the task since.
  const derivedFields = { id, source, eventId: eventIdOf(id, 'created') };
  return addTask(
    writer,
    { ...edit, title: item.title, description, workspace },
    [],
    call,
    derivedFields,
  );
}

/** Puts an item in a task's timeline, and leaves the receipt that says so. */
export async function logItem(filing: Filing, item: PlanItem, taskId: string): Promise<void> {
  const { writer, call, origin } = filing;
  const receipt = await addItem(filing, item, { related: [taskId] }, 'plan-receipt');
  await call.apply(writer, await findTask(writer, receipt), { kind: 'delete' });
  const text = `${item.title}\n\n${describeItem(item, origin)}`;
  const change = { log: { kind: 'change', text, source: origin.name || 'plan' } };
  const context = { links: [], eventId: eventIdOf(receipt, 'logged') };
  await call.apply(writer, await findTask(writer, taskId), { kind: 'edit', change }, context);
}
