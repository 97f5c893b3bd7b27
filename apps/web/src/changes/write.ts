import { toast } from 'sonner';
import { isUnreachable, reasonOf } from '../api/failure.ts';
import { showNotices, type WriteResponse } from '../api/notices.ts';
import { refresh } from '../api/refresh.ts';
import { createSignal } from '../view/signal.ts';
import { t } from './messages.ts';
import type { Preview } from './preview.ts';

/** How a write ended. A write never throws. One that is `queued` waits for a worker. */
export type Outcome = { ok: true; queued?: boolean } | { ok: false; error: unknown };

/** How a write is sent, and how its failure is reported. */
export interface WriteOptions {
  /** The caller still has what was typed, and shows the reason itself. */
  quiet?: boolean;
  /** The title of the error toast. */
  failure?: string;
  /**
   * For a slow write whose order does not matter: it neither waits for other writes nor holds them
   * up.
   */
  unqueued?: boolean;
}

/** The writes that the cache does not show yet, oldest first. */
export const previews = createSignal<readonly Preview[]>([]);

/** The task that the latest finished write was about, and whether it was saved. */
export const lastWrite = createSignal<{ id: string; ok: boolean } | null>(null);

// One at a time, so that two saves of one field can't overtake each other.
let queue: Promise<unknown> = Promise.resolve();

/** Shows a change at once and sends it. If it is refused, takes it back and says why. */
export async function write(
  preview: Preview | readonly Preview[],
  send: () => Promise<WriteResponse>,
  { quiet = false, failure = t('Not saved'), unqueued = false }: WriteOptions = {},
): Promise<Outcome> {
  const ownPreviews = new Set([preview].flat());
  const removePreviews = (): void =>
    previews.set(previews.get().filter((other) => !ownPreviews.has(other)));
  previews.set([...previews.get(), ...ownPreviews]);
  const [{ id } = { id: '' }] = ownPreviews;
  const retryId = `retry-${id}`;
  const sent = unqueued ? send() : queue.then(send);
  if (!unqueued) queue = sent.catch(() => undefined);
  try {
    const answer = await sent;
    showNotices(answer);
    // Retrying an older write now could undo this one.
    toast.dismiss(retryId);
    lastWrite.set({ id, ok: true });
    void refresh().then(removePreviews);
    return { ok: true, queued: answer.queued };
  } catch (error) {
    removePreviews();
    lastWrite.set({ id, ok: false });
    if (!quiet) {
      const action = { label: t('Retry'), onClick: () => void write(preview, send, { failure }) };
      const retry = isUnreachable(error) && { id: retryId, action, duration: 30_000 };
      toast.error(failure, { description: reasonOf(error), ...retry });
    }
    return { ok: false, error };
  }
}
