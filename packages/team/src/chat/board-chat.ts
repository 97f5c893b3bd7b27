import { pollUntil, type BoardHost, type Chat, type ChatStatus } from '@vibe/board/internal';
import { standingOf, type Post } from '@vibe/notify';
import type { Database } from '@vibe/store-sql';
import { ChatNotes } from './chat-notes.ts';

/** How long whoever asked a question waits to hear where it has arrived. */
const PATIENCE_MS = 3000;

/** A board's chat as any server sees it. What is to be sent was queued by the write that made it. */
export class BoardChat implements Chat {
  readonly #notes: ChatNotes;
  readonly #host: () => BoardHost;
  readonly #name: () => string;

  constructor(
    database: Database,
    board: { id: number },
    host: () => BoardHost,
    name: () => string,
  ) {
    this.#notes = new ChatNotes(database, board.id);
    this.#host = host;
    this.#name = name;
  }

  /** What @vibe/notify works with, as it is now. */
  async post(): Promise<Post> {
    return { board: this.#host(), files: await this.#notes.refresh(), name: this.#name };
  }

  async standing(): Promise<ChatStatus> {
    return standingOf(await this.post());
  }

  /** Waits a moment for each open question to arrive, or to fail. */
  async deliver(): Promise<ChatStatus> {
    let standing: ChatStatus = { channels: [], undelivered: [] };
    await pollUntil(
      (wake) => this.#notes.watch('chat', wake),
      undefined,
      PATIENCE_MS,
      async () => {
        standing = await this.standing();
        return standing.undelivered.every(({ problem }) => problem !== null) ? standing : null;
      },
    );
    return standing;
  }
}
