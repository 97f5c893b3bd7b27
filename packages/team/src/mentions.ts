import { cardsOf, findTask, StoreCall, type Card } from '@vibe/board/internal';
import { gistOf, handlesOf, openMention } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { openStoreOf } from './open-store.ts';
import { teamOperation } from './team-operation.ts';

/** How many of the latest tasks that mention a person are scanned. */
const MAX_TASKS_SCANNED = 200;

/** A mention of a person who has not written on that task since. */
export interface MentionItem {
  card: Card;
  by: string;
  at: string;
  text: string;
}

/** The operations that list and dismiss the caller's mentions in the inbox. */
export const mentions = {
  listMentions: teamOperation({
    needs: 'viewer',
    input: () => z.strictObject({}),
    run: (_input, request) =>
      request.store.read(async (view) => {
        const { name } = request.caller;
        const call = new StoreCall(openStoreOf(request), {});
        const items: MentionItem[] = [];
        for (const task of await view.find({
          mentions: handlesOf(name),
          order: 'changed',
          limit: MAX_TASKS_SCANNED,
        })) {
          const seen = (await view.note<number>('seen', `${name} ${task.id}`)) ?? 0;
          const open = seen < task.clock && openMention(await view.events(task.id), name, seen);
          const [card] = open ? await cardsOf(view, [task], call) : [];
          if (open && card) items.push({ card, by: open.by, at: open.at, text: gistOf(open.text) });
        }
        return { mentions: items };
      }),
  }),
  dismissMention: teamOperation({
    needs: 'viewer',
    input: () => z.strictObject({ id: z.string() }),
    run: ({ id }, { store, caller }) =>
      store.write(async (writer) => {
        const task = await findTask(writer, id);
        await writer.putNote('seen', `${caller.name} ${task.id}`, task.clock);
        return {};
      }),
  }),
};
