import { PendingWork, pollOnWake, type Chat, type ChatStatus } from '@vibe/board/internal';
import { once, type Message } from '@vibe/core/internal';
import { deliver, nextDue, deliveryStatusOf, type DeliveryContext } from './outbox.ts';
import { ReplyListeners } from './reply-listeners.ts';

const MIN_POLL_INTERVAL_MS = 1000;

/** Sends a board's messages to its chat channels, and receives replies, in this process. */
export class ChatService implements Chat {
  readonly #context: DeliveryContext;
  readonly #work = new PendingWork();
  readonly #closing = new AbortController();

  constructor(context: DeliveryContext) {
    this.#context = context;
  }

  status(): Promise<ChatStatus> {
    return deliveryStatusOf(this.#context);
  }

  deliver(message?: Message): Promise<ChatStatus> {
    return this.#work.track(deliver(this.#context, message).then(() => this.status()));
  }

  /** Starts sending new questions, retrying failures and listening for replies. Safe to repeat. */
  readonly attend = once(() => this.#work.track(this.#pollUntilClosed()));

  /** Stops polling and listening, and waits for the sends under way. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#work.ended();
  }

  async #pollUntilClosed(): Promise<void> {
    const { board, files } = this.#context;
    const listeners = new ReplyListeners(this.#context, this.#work);
    const poll = async (): Promise<number> => {
      listeners.follow();
      await deliver(this.#context);
      return Math.max((await nextDue(this.#context)) - Date.now(), MIN_POLL_INTERVAL_MS);
    };
    await pollOnWake(
      [
        (wake) => board.watch(wake),
        (wake) => files.watch('channels', wake),
        (wake) => files.watch('chat', wake),
      ],
      this.#closing.signal,
      // The error is not lost: a request for the channels' status reports it.
      () => poll().catch(() => Infinity),
    );
    listeners.stop();
  }
}
