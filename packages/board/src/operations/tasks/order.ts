import { Refusal, sortKeysBetween } from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { StoreCall } from '../../calls/store-call.ts';
import { findTask } from '../../find-task.ts';
import { operation } from '../../operation.ts';
import type { StoreWriter } from '../../store.ts';
import { inputs } from '../inputs.ts';

/** The key that puts a task above or below another, or else at the bottom of the board. */
export async function sortKeyFor(
  writer: StoreWriter,
  id: string,
  { before, after }: { before?: string; after?: string },
  call: StoreCall,
): Promise<string | undefined> {
  const anchorId = before ?? after;
  if (!anchorId) return sortKeysBetween(await writer.nearestKey('above', null), null, 1)[0];
  const anchor = await findTask(writer, anchorId);
  if (anchor.id === id) return undefined;

  // Two clones give their new tasks the same keys. To get between equals, the later ones move down.
  const sameKey = (await writer.placesAt(anchor.sortKey)).filter((place) => place.id !== id);
  const insertAt = sameKey.findIndex((place) => place.id === anchor.id) + (after ? 1 : 0);
  if (insertAt === 0) {
    return sortKeysBetween(await writer.nearestKey('above', anchor.sortKey), anchor.sortKey, 1)[0];
  }
  const displaced = await writer.tasks(sameKey.slice(insertAt).map((place) => place.id));
  const below = await writer.nearestKey('below', anchor.sortKey);
  const [key, ...rest] = sortKeysBetween(anchor.sortKey, below, displaced.size + 1);
  for (const [index, place] of sameKey.slice(insertAt).entries()) {
    const parts = { set: { sortKey: rest[index] } };
    await call.apply(writer, displaced.get(place.id) ?? place, { kind: 'maintain', parts });
  }
  return key;
}

/** Shortens the sort keys. */
export const reindexSortKeys = operation({
  description: 'Give every task a short sort key, in the same order.',
  access: 'agent',
  place: 'server',
  input: () => z.strictObject({ dryRun: inputs.dryRun }),
  async run(_input, call) {
    try {
      return await call.write(async (writer) => {
        const tasks = await writer.find({ order: 'board', includeArchived: true });
        const keys = sortKeysBetween(null, null, tasks.length);
        let reindexed = 0;
        for (const [index, task] of tasks.entries()) {
          if (task.sortKey === keys[index]) continue;
          const parts = { set: { sortKey: keys[index] } };
          await call.apply(writer, task, { kind: 'maintain', parts });
          reindexed += 1;
        }
        if ((await writer.damage()).length > 0) {
          const message =
            'Some lines are unreadable, and any position that they give a task was not taken into account.';
          call.notify({ code: 'REINDEX_INCOMPLETE', message });
        }
        return { reindexed, total: tasks.length };
      });
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'E_STORE_WRITE') throw error;
      throw new Refusal('REINDEX_WRITE_FAILED', error.message, error.remedy);
    }
  },
});
