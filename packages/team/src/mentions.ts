import { cardsOf, findTask, StoreCall, type Card } from '@vibe/board/internal';
import { gistOf, handlesOf, openMention } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { openStoreOf } from './open-store.ts';
import { teamOperation } from './team-operation.ts';

/** Of the tasks that ever mentioned someone, the latest are looked through. */
const MOST_LOOKED_AT = 200;

/** Where someone was mentioned, and has not written since. */
export interface MentionItem {
  card: Card;
  by: string;
  at: string;
  text: string;
}

/** The caller's own part of the inbox. */
export const mentions = {
  listMentions: teamOperation({
    needs: 'viewer',
    input: () => z.strictObject({}),
    run: (_input, visit) =>
      visit.store.read(async (view) => {
        const { name } = visit.visitor;
        const call = new StoreCall(openStoreOf(visit), {});
        const items: MentionItem[] = [];
        for (const task of await view.find({
          mentions: handlesOf(name),
          order: 'changed',
          limit: MOST_LOOKED_AT,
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
    run: ({ id }, { store, visitor }) =>
      store.write(async (writer) => {
        const task = await findTask(writer, id);
        await writer.putNote('seen', `${visitor.name} ${task.id}`, task.clock);
        return {};
      }),
  }),
};
