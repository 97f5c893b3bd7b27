import { api } from '../api/client.ts';
import type { Place } from '../changes/preview.ts';

/** Puts a card where it was dropped, after the decision that moved it to that column. */
export async function positionCard(id: string, place: Place = {}): Promise<void> {
  if (!(place.before ?? place.after)) return;
  // The decision stands even if the neighbour has gone, or the column is an archive.
  await api.tasks.update.mutate({ id, ...place }).catch(() => undefined);
}
