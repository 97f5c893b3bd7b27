import { toast } from 'sonner';
import { isUnreachable, reasonOf } from '../api/failure.ts';
import { announce, type Answer } from '../api/notices.ts';
import { refresh } from '../api/refresh.ts';
import { createSignal } from '../view/signal.ts';
import type { Preview } from './preview.ts';
import { t } from './messages.ts';

/** How a write ended. A write never throws. One that is `queued` waits for a worker. */
export type Outcome = { ok: true; queued?: boolean } | { ok: false; error: unknown };

/** How a write is sent, and how its failure is told. */
export interface WriteOptions {
  /** The caller still has what was typed, and shows the reason itself. */
  quiet?: boolean;
  /** The heading over the reason. */
  failure?: string;
  /** It is slow and can overtake nothing, so it neither waits for other writes nor holds them up. */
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
  shown: Preview | readonly Preview[],
  send: () => Promise<Answer>,
  { quiet = false, failure = t('Not saved'), unqueued = false }: WriteOptions = {},
): Promise<Outcome> {
  const own = new Set([shown].flat());
  const withdraw = (): void => previews.set(previews.get().filter((other) => !own.has(other)));
  previews.set([...previews.get(), ...own]);
  const [{ id } = { id: '' }] = own;
  const retryId = `retry-${id}`;
  const sent = unqueued ? send() : queue.then(send);
  if (!unqueued) queue = sent.catch(() => undefined);
  try {
    const answer = await sent;
    announce(answer);
    // Retrying an older write now could undo this one.
    toast.dismiss(retryId);
    lastWrite.set({ id, ok: true });
    void refresh().then(withdraw);
    return { ok: true, queued: answer.queued };
  } catch (error) {
    withdraw();
    lastWrite.set({ id, ok: false });
    if (!quiet) {
      const action = { label: t('Retry'), onClick: () => void write(shown, send, { failure }) };
      const retry = isUnreachable(error) && { id: retryId, action, duration: 30_000 };
      toast.error(failure, { description: reasonOf(error), ...retry });
    }
    return { ok: false, error };
  }
}
