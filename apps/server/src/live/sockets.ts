import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { HTTP_STATUS, Refusal } from '@vibe/core/internal';
import type { Door, Feed, RequestInfo } from '../auth.ts';
import { Broadcast } from './broadcast.ts';

const BEAT_MS = 20_000;

/** The paths at which there is a WebSocket. */
export const STREAMS = { board: '/api/live', pins: '/api/overlay/live' };

/** A server's WebSockets. Each stays open only while its caller would still be let in. */
export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  readonly #door: Door;
  readonly #broadcasts = new Map<Feed, Broadcast>();
  readonly #admits = new WeakMap<WebSocket, () => Promise<unknown>>();
  readonly #stopListening: (() => void) | undefined;
  readonly #beat = setInterval(() => {
    for (const broadcast of this.#broadcasts.values()) broadcast.send({ type: 'beat' });
    // A session also ends by growing old.
    this.#readmit();
  }, BEAT_MS).unref();

  constructor(door: Door) {
    this.#door = door;
    this.#stopListening = door.onRevoked?.(() => this.#readmit());
  }

  /** How many are open. */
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
      const { admit, welcome } = await this.#admit(request);
      this.#server.handleUpgrade(request, socket, head, (client) => {
        this.#admits.set(
          client.on('error', () => client.terminate()),
          admit,
        );
        welcome(client);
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
    await Promise.all([...this.#broadcasts.values()].map((one) => one.close()));
  }

  #readmit(): void {
    for (const client of this.#server.clients)
      this.#admits
        .get(client)?.()
        .catch(() => client.terminate());
  }

  /** Refuses a caller, or gives the way to check them again, and what to do with their socket. */
  async #admit(
    request: IncomingMessage,
  ): Promise<{ admit: () => Promise<unknown>; welcome: (client: WebSocket) => void }> {
    const [route, query] = request.url?.split('?') ?? [];
    const knock: RequestInfo = {
      header: (name) => request.headers[name]?.toString(),
      query: (name) => new URLSearchParams(query).get(name) || undefined,
    };
    const door = this.#door;
    door.checkHost(knock.header);
    if (route === STREAMS.pins) {
      const admit = () => door.admitPage(knock.header('origin'), knock.query('key'));
      const { pins } = this.broadcastOf((await admit()).feed);
      return { admit, welcome: (client) => void pins.add(client, admit) };
    }
    door.checkSource(knock.header);
    const admit = () => door.admit(knock);
    const { feed } = await admit();
    if (route !== STREAMS.board)
      throw new Refusal(
        'E_NOT_FOUND',
        'There is no WebSocket here.',
        `Connect to ${STREAMS.board}.`,
      );
    const broadcast = this.broadcastOf(feed);
    await broadcast.settled;
    return { admit, welcome: (client) => broadcast.add(client) };
  }
}
