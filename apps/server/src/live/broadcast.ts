import type { Delta, LiveMessage } from '@vibe/api';
import { Refusal } from '@vibe/core/internal';
import type { WebSocket } from 'ws';
import type { Feed } from '../auth.ts';
import { LivePins } from '../overlay/live-pins.ts';

/** A page that has fallen this far behind is cut off. It catches up when it connects again. */
const BACKLOG_BYTES = 1024 * 1024;
const RETRY_MS = 1000;

/** Sends every open page of one board the cards that changed, whoever wrote them. */
export class Broadcast {
  readonly pins = new LivePins();
  readonly #feed: Feed;
  readonly #pages = new Set<WebSocket>();
  readonly #unsubscribes: ((() => void) | undefined)[];
  #cursor: string | undefined;
  /** What a page shows that belongs to no task: the settings and any damage, or why it can't. */
  #condition: string | undefined;
  #sending: Promise<void> = Promise.resolve();
  #queued = false;
  #retry: NodeJS.Timeout | undefined;

  constructor(feed: Feed) {
    this.#feed = feed;
    this.#unsubscribes = [
      feed.watch(() => this.#scheduleSend()),
      feed.watchNonTaskChanges?.(() => this.send({ type: 'changed', ids: [] })),
    ];
    this.#scheduleSend();
  }

  /** Resolves once what has been written so far has been sent. */
  get settled(): Promise<void> {
    return this.#sending;
  }

  add(page: WebSocket): void {
    this.#pages.add(page.on('close', () => this.#pages.delete(page)));
    page.send(JSON.stringify({ type: 'hello' } satisfies LiveMessage));
  }

  async close(): Promise<void> {
    for (const stop of this.#unsubscribes) stop?.();
    await this.#sending;
    clearTimeout(this.#retry);
  }

  #scheduleSend(): void {
    if (this.#queued) return;
    this.#queued = true;
    this.#sending = this.#sending.then(() => {
      this.#queued = false;
      return this.#sendChanges();
    });
  }

  async #sendChanges(): Promise<void> {
    clearTimeout(this.#retry);
    const before = this.#condition;
    let ids: string[] | null = [];
    let delta: Delta | undefined;
    try {
      const input = { cursor: this.#cursor, cards: this.#pages.size > 0 };
      const changes = await this.#feed.as().getChanges(input);
      const { cards, gone, overview } = changes;
      if (cards && overview) delta = { cards, gone, overview };
      ({ cursor: this.#cursor, ids } = changes);
      this.#condition = JSON.stringify([changes.settings, changes.notices]);
    } catch (error) {
      const refusal = Refusal.from(error).toJSON();
      this.#condition = JSON.stringify(refusal);
      // The notification that led to this read will not come again.
      if (refusal.retryable) this.#retry = setTimeout(() => this.#scheduleSend(), RETRY_MS).unref();
    }
    if (this.#condition !== before) {
      ids = null;
      delta = undefined;
    }
    if (ids?.length === 0) return;
    this.send({ type: 'changed', ids, delta });
    await this.pins.notifyAll();
  }

  send(message: LiveMessage): void {
    const text = JSON.stringify(message);
    for (const client of this.#pages) {
      if (client.bufferedAmount > BACKLOG_BYTES) client.terminate();
      else client.send(text);
    }
  }
}
