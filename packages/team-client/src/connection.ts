import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomId, type GitFacts, type Success } from '@vibe/board/internal';
import { Refusal, type Config } from '@vibe/core/internal';
import type { TeamInput, TeamOperationName, TeamOutput } from '@vibe/team';
import type { Destination } from './logins.ts';
import { isOutage, post } from './request.ts';

/** How long a call is sent again: before the server has ever answered, after that, and while a run depends on it. */
const PATIENCE_MS = { untried: 1000, usual: 15_000, running: 10 * 60_000 };
const LONGEST_PAUSE_MS = 2000;

/** A busy board would keep a watcher asking without end. */
const WATCH_PAUSE_MS = 200;

/** How to send one call. */
interface Sending {
  agent?: string;
  facts?: GitFacts;
  /** With this, it is sent just once, and given up when that fires. */
  signal?: AbortSignal;
}

/** One process's way to a team's board. */
export class Connection {
  readonly destination: Destination;
  /** The board's settings, as of its last answer. */
  settings: Config | undefined;
  /** Says whether an outage is to be sat out, as giving up would lose an agent's work. */
  isRunning = (): boolean => false;
  /** What each call tells of its caller. */
  readonly caller: Pick<GitFacts, 'clone' | 'worker'> = {};
  /** The queued job that the calls made within it are for. */
  readonly job = new AsyncLocalStorage<string>();
  readonly #watchers = new Set<() => void>();
  #watching: AbortController | undefined;

  constructor(destination: Destination) {
    this.destination = destination;
  }

  /** Has the server carry out an operation. It is sent again through an outage, and applied once. */
  async send(
    name: string,
    input: unknown,
    { agent, facts = {}, signal }: Sending = {},
  ): Promise<Success<object>> {
    const { server, board, token } = this.destination;
    if (!token)
      throw new Refusal(
        'E_NOT_AUTHENTICATED',
        `This repo's board is on ${server}, where you have not signed in.`,
        this.#remedy,
      );
    if (!/^[\x21-\x7e]+$/.test(token))
      throw new Refusal('E_NOT_AUTHENTICATED', 'That is not a token.', this.#remedy);
    const job = this.job.getStore();
    const headers = {
      authorization: `Bearer ${token}`,
      'idempotency-key': randomId(20),
      ...(agent !== undefined && { 'x-vibe-agent': encodeURIComponent(agent) }),
      ...(job && { 'x-vibe-job': job }),
    };
    const route = `/api/call/${name}${board ? `?board=${encodeURIComponent(board)}` : ''}`;
    const [body, started] = [
      JSON.stringify({ input, facts: { ...facts, ...this.caller } }),
      Date.now(),
    ];
    for (let pause = 100; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        const { boardSettings, ...answer } = (await post(server, route, { body, headers, signal }))
          .answer;
        this.settings = boardSettings as Config;
        return answer as Success<object>;
      } catch (error) {
        if (Refusal.from(error).code === 'E_NOT_AUTHENTICATED')
          throw new Refusal(
            'E_NOT_AUTHENTICATED',
            `${server} does not know the token, or it was revoked.`,
            this.#remedy,
          );
        const patience =
          PATIENCE_MS[!this.settings ? 'untried' : this.isRunning() ? 'running' : 'usual'];
        if (signal || !isOutage(error) || Date.now() + pause > started + patience) throw error;
        await sleep(pause * (0.5 + Math.random()));
      }
    }
  }

  /** Asks what only a team's board can be asked. */
  ask<Name extends TeamOperationName>(
    name: Name,
    input: TeamInput<Name>,
    signal?: AbortSignal,
  ): Promise<TeamOutput<Name>> {
    return this.send(name, input, { signal }) as Promise<TeamOutput<Name>>;
  }

  /** Calls back soon after anyone has written to the board. Gives the way to stop. */
  watch(onChange: () => void): () => void {
    const watcher = (): void => onChange();
    this.#watchers.add(watcher);
    if (!this.#watching) void this.#follow((this.#watching = new AbortController()).signal);
    return () => {
      if (!this.#watchers.delete(watcher) || this.#watchers.size > 0) return;
      this.#watching?.abort();
      this.#watching = undefined;
    };
  }

  close(): void {
    this.#watching?.abort();
  }

  get #remedy(): string {
    return `Run vibe login ${this.destination.server}. An agent or a worker needs VIBE_URL and a current VIBE_TOKEN.`;
  }

  async #follow(signal: AbortSignal): Promise<void> {
    for (let known: string | undefined; !signal.aborted;) {
      const { cursor } = await this.ask('awaitChange', { cursor: known }, signal).catch(() => ({
        cursor: undefined,
      }));
      if (cursor !== known && !signal.aborted) for (const watcher of this.#watchers) watcher();
      known = cursor;
      await sleep(cursor ? WATCH_PAUSE_MS : LONGEST_PAUSE_MS, null, { signal }).catch(() => {});
    }
  }
}
