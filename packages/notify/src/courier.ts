import { pollOnWake, PendingWork, type Chat, type ChatStatus } from '@vibe/board/internal';
import { once, type Message } from '@vibe/core/internal';
import { Hearings } from './hearing.ts';
import { deliver, nextDue, standingOf, type Post } from './outbox.ts';

const SHORTEST_NAP_MS = 1000;

/** One process's way to a board's channels. */
export class Courier implements Chat {
  readonly #post: Post;
  readonly #work = new PendingWork();
  readonly #closing = new AbortController();

  constructor(post: Post) {
    this.#post = post;
  }

  standing(): Promise<ChatStatus> {
    return standingOf(this.#post);
  }

  deliver(message?: Message): Promise<ChatStatus> {
    return this.#work.track(deliver(this.#post, message).then(() => this.standing()));
  }

  /** From now on sends each new question, retries, and hears replies. Safe to repeat. */
  readonly attend = once(() => this.#work.track(this.#keepGoing()));

  /** Lets the sends under way finish. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#work.ended();
  }

  async #keepGoing(): Promise<void> {
    const { board, files } = this.#post;
    const hearings = new Hearings(this.#post, this.#work);
    const look = async (): Promise<number> => {
      hearings.follow();
      await deliver(this.#post);
      return Math.max((await nextDue(this.#post)) - Date.now(), SHORTEST_NAP_MS);
    };
    await pollOnWake(
      [
        (wake) => board.watch(wake),
        (wake) => files.watch('channels', wake),
        (wake) => files.watch('chat', wake),
      ],
      this.#closing.signal,
      // Whoever asks how the channels stand is told what is wrong with them.
      () => look().catch(() => Infinity),
    );
    hearings.stop();
  }
}
