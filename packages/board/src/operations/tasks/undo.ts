import { LIMITS, Refusal } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { findTask } from '../../find-task.ts';
import { operation } from '../../operation.ts';
import { inputs, text } from '../inputs.ts';

/** Undoes a person's own writes, the last first. */
export const undoWrites = operation({
  description:
    "Take back a person's own writes, the last first. If one would overwrite a later change, none is undone. Undoing the answer's writes redoes them.",
  access: 'member',
  place: 'server',
  input: () =>
    z.strictObject({
      writes: z
        .array(
          z.strictObject({
            id: inputs.id,
            eventId: text('Left out, the write that added or deleted the task'),
          }),
        )
        .check(z.describe('Up to 500, as an edit of many tasks gives them')),
      dryRun: inputs.dryRun,
    }),
  run({ writes }, call) {
    if (writes.length > LIMITS.edits) {
      const cause = `One undo takes at most ${LIMITS.edits} writes.`;
      throw new Refusal('E_TOO_LARGE', cause, 'Send them in parts.');
    }
    return call.write(async (writer) => {
      const undoEvents: { id: string; eventId: string }[] = [];
      for (const { id, eventId } of writes.toReversed()) {
        const task = await findTask(writer, id, true);
        const events = await writer.events(task.id);
        const { set, remove } = events.find((event) => event.id === eventId) ?? {};
        // A parent or a blocker that comes back may close a cycle by now.
        const links = set?.parent !== undefined || remove?.blockedBy ? await writer.links() : [];
        const event = await call.apply(writer, task, { kind: 'undo', events, eventId }, { links });
        if (event) undoEvents.push({ id: task.id, eventId: event.id });
      }
      return { writes: undoEvents };
    });
  },
});
