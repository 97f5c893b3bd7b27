import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { HTTP_STATUS, Refusal } from '@vibe/core/internal';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Authenticator, Feed, RequestInfo } from '../auth.ts';
import { Broadcast } from './broadcast.ts';

const BEAT_MS = 20_000;

/** The paths at which there is a WebSocket. */
export const STREAMS = { board: '/api/live', pins: '/api/overlay/live' };

/** A server's WebSockets. Each stays open only while its caller would still be let in. */
export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  readonly #authenticator: Authenticator;
  readonly #broadcasts = new Map<Feed, Broadcast>();
  readonly #admits = new WeakMap<WebSocket, () => Promise<unknown>>();
  readonly #stopListening: (() => void) | undefined;
  readonly #beat = setInterval(() => {
    for (const broadcast of this.#broadcasts.values()) broadcast.send({ type: 'beat' });
    // A session can also expire, which nothing announces.
    this.#readmit();
  }, BEAT_MS).unref();

  constructor(authenticator: Authenticator) {
    this.#authenticator = authenticator;
    this.#stopListening = authenticator.onRevoked?.(() => this.#readmit());
  }

  /** How many WebSockets are open. */
  get count(): number {
    return this.#server.clients.size;
  }

  /** The updates of a board, which is watched from now on. */
  broadcastOf(feed: Feed): Broadcast {
    const broadcast = this.#broadcasts.get(feed) ?? new Broadcast(feed);
    this.#broadcasts.set(feed, broadcast);
    return broadcast;
  }

  /** Takes an HTTP upgrade, or refuses it. */
  async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    socket.on('error', () => socket.destroy());
    try {
      const { admit, onOpen } = await this.#admit(request);
      this.#server.handleUpgrade(request, socket, head, (client) => {
        this.#admits.set(
          client.on('error', () => client.terminate()),
          admit,
        );
        onOpen(client);
      });
    } catch (error) {
      const refusal = Refusal.from(error);
      const status = HTTP_STATUS[refusal.code];
      const lines = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, 'Connection: close', ''];
      socket.end([...lines, JSON.stringify({ ok: false, error: refusal })].join('\r\n'));
    }
  }

  async close(): Promise<void> {
    this.#stopListening?.();
    clearInterval(this.#beat);
    for (const client of this.#server.clients) client.terminate();
    this.#server.close();
    await Promise.all([...this.#broadcasts.values()].map((broadcast) => broadcast.close()));
  }

  #readmit(): void {
    for (const client of this.#server.clients)
      this.#admits
        .get(client)?.()
        .catch(() => client.terminate());
  }

  /**
   * Authenticates an upgrade, or throws. Returns `admit`, which checks the caller again, and
   * `onOpen` for their socket.
   */
  async #admit(
    request: IncomingMessage,
  ): Promise<{ admit: () => Promise<unknown>; onOpen: (client: WebSocket) => void }> {
    const [route, query] = request.url?.split('?') ?? [];
    const info: RequestInfo = {
      header: (name) => request.headers[name]?.toString(),
      query: (name) => new URLSearchParams(query).get(name) || undefined,
    };
    const authenticator = this.#authenticator;
    authenticator.checkHost(info.header);
    if (route === STREAMS.pins) {
      const admit = () => authenticator.admitPage(info.header('origin'), info.query('key'));
      const { pins } = this.broadcastOf((await admit()).feed);
      return { admit, onOpen: (client) => void pins.add(client, admit) };
    }
    authenticator.checkSource(info.header);
    const admit = () => authenticator.admit(info);
    const { feed } = await admit();
    if (route !== STREAMS.board)
      throw new Refusal(
        'E_NOT_FOUND',
        'There is no WebSocket here.',
        `Connect to ${STREAMS.board}.`,
      );
    const broadcast = this.broadcastOf(feed);
    await broadcast.settled;
    return { admit, onOpen: (client) => broadcast.add(client) };
  }
}
