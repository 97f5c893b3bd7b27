import type { WebSocket } from 'ws';
import type { AuthenticatedPage } from '../auth.ts';

interface Listener {
  /** Authenticates the page again, as its key may have been revoked. */
  admit(): Promise<AuthenticatedPage>;
  /** The last known pins of the page's origin, as JSON. */
  pins: string | undefined;
}

/** Tells each page when its own origin's pins have changed, and nothing of any other write. */
export class LivePins {
  readonly #listeners = new Map<WebSocket, Listener>();

  async add(client: WebSocket, admit: Listener['admit']): Promise<void> {
    const listener: Listener = { admit, pins: undefined };
    this.#listeners.set(client, listener);
    client.on('close', () => this.#listeners.delete(client));
    // The first message covers whatever changed between the page's own fetch and now.
    await this.#notifyIfChanged(client, listener);
  }

  async notifyAll(): Promise<void> {
    for (const [client, listener] of this.#listeners) await this.#notifyIfChanged(client, listener);
  }

  async #notifyIfChanged(client: WebSocket, listener: Listener): Promise<void> {
    try {
      const { origin, host } = await listener.admit();
      const pins = JSON.stringify((await host.as().listPins({ origin })).tasks);
      if (pins !== listener.pins) client.send(JSON.stringify({ type: 'changed' }));
      listener.pins = pins;
    } catch {
      // Its key was revoked, or the board can't be read. Its next request is told which.
      client.terminate();
    }
  }
}
