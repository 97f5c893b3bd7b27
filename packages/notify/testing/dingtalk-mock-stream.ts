import { randomInt, randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';

const TICKET_MS = 90_000;
const EVENT_TIMEOUT_MS = 20_000;

/** A client's answer to a frame. */
export interface Ack {
  code: number;
  headers: { messageId: string };
  data: string;
}

/** The WebSocket side of the mock DingTalk. */
export class MockStream {
  readonly #server = new WebSocketServer({ noServer: true, autoPong: false });
  readonly #tickets = new Map<string, number>();
  /** The sockets that are still pushed to. */
  readonly #live = new Set<WebSocket>();
  readonly #events = new EventEmitter().setMaxListeners(0);

  constructor(server: Server) {
    server.on('upgrade', (request, socket, head) => {
      const ticket = new URLSearchParams(request.url?.split('?')[1]).get('ticket') ?? '';
      const until = this.#tickets.get(ticket) ?? 0;
      this.#tickets.delete(ticket);
      if (Date.now() < until)
        this.#server.handleUpgrade(request, socket, head, (client) => this.#accept(client));
      else socket.on('error', () => {}).end('HTTP/1.1 401 Unauthorized\r\n\r\n');
    });
  }

  get connections(): number {
    return this.#server.clients.size;
  }

  /** A ticket that opens one connection. */
  ticket(): string {
    const ticket = randomUUID();
    this.#tickets.set(ticket, Date.now() + TICKET_MS);
    return ticket;
  }

  /** Sends any text to one connection at random, waiting for one if there is none. */
  async write(text: string): Promise<void> {
    while (this.#live.size === 0) await this.#next('connection');
    [...this.#live][randomInt(this.#live.size)]?.send(text);
  }

  /** Pushes a frame, and gives its ack. */
  async push(type: string, topic: string, data: unknown): Promise<Ack> {
    const messageId = randomUUID();
    await this.write(frame(type, { topic, messageId }, data));
    return (await this.#next(`ack of ${messageId}`)) as Ack;
  }

  /** Resolves when a client has sent a WebSocket ping, and has read its pong. */
  async pinged(): Promise<void> {
    await this.#next('ping');
  }

  /** Kills every socket. */
  drop(): void {
    this.#live.clear();
    for (const client of this.#server.clients) client.terminate();
  }

  /** Asks every client to connect anew. */
  disconnect(): void {
    for (const client of this.#live)
      client.send(frame('SYSTEM', { topic: 'disconnect' }, { reason: 'connection is expired' }));
    this.#live.clear();
  }

  /** Leaves the sockets open but silent, as a lost network does. */
  freeze(): void {
    this.#live.clear();
  }

  #accept(client: WebSocket): void {
    this.#live.add(client);
    client.on('error', () => client.terminate());
    client.on('close', () => this.#live.delete(client));
    client.on('ping', (data) => {
      if (!this.#live.has(client)) return;
      client.pong(data);
      // The client answers this only after it has read the pong.
      client.ping();
    });
    client.on('pong', () => this.#events.emit('ping'));
    client.on('message', (bytes: Buffer) => {
      const ack = JSON.parse(bytes.toString()) as Ack;
      this.#events.emit(`ack of ${ack.headers.messageId}`, ack);
    });
    this.#events.emit('connection');
  }

  async #next(event: string): Promise<unknown> {
    try {
      return (
        await once(this.#events, event, { signal: AbortSignal.timeout(EVENT_TIMEOUT_MS) })
      )[0];
    } catch {
      throw new Error(`The mock DingTalk got no ${event}.`);
    }
  }
}

function frame(type: string, headers: Record<string, string>, data: unknown): string {
  return JSON.stringify({
    specVersion: '1.0',
    type,
    headers: { ...headers, contentType: 'application/json', time: String(Date.now()) },
    data: JSON.stringify(data),
  });
}
