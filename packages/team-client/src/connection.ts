import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomId, type GitFacts, type Success } from '@vibe/board/internal';
import { Refusal, type Config } from '@vibe/core/internal';
import type { TeamInput, TeamOperationName, TeamOutput } from '@vibe/team';
import type { Destination } from './logins.ts';
import { isOutage, post } from './request.ts';

/**
 * How long a call is retried: before the server has ever answered, after that, and while a run
 * depends on it.
 */
const RETRY_TIMEOUT_MS = { untried: 1000, usual: 15_000, running: 10 * 60_000 };
const MAX_PAUSE_MS = 2000;

/** The pause between a watcher's polls, without which a busy board would be polled nonstop. */
const WATCH_PAUSE_MS = 200;

/** How to send one call. */
interface SendOptions {
  agent?: string;
  facts?: GitFacts;
  /** With a signal, the call is not retried, and is cancelled when the signal fires. */
  signal?: AbortSignal;
}

/** One process's HTTP connection to a team's board. */
export class Connection {
  readonly destination: Destination;
  /** The board's settings, as of its last answer. */
  settings: Config | undefined;
  /**
   * Whether a run is in progress. Calls are then retried for longer, as giving up would lose an
   * agent's work.
   */
  isRunning = (): boolean => false;
  /** The ids of this clone and worker, sent with every call. */
  readonly caller: Pick<GitFacts, 'clone' | 'worker'> = {};
  /** The id of the queued job in progress, sent with every call made inside `job.run`. */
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
    { agent, facts = {}, signal }: SendOptions = {},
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
    const body = JSON.stringify({ input, facts: { ...facts, ...this.caller } });
    const started = Date.now();
    for (let pause = 100; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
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
        const timeoutMs =
          RETRY_TIMEOUT_MS[!this.settings ? 'untried' : this.isRunning() ? 'running' : 'usual'];
        if (signal || !isOutage(error) || Date.now() + pause > started + timeoutMs) throw error;
        await sleep(pause * (0.5 + Math.random()));
      }
    }
  }

  /** Calls one of the operations that only a team's board has, with typed input and output. */
  ask<Name extends TeamOperationName>(
    name: Name,
    input: TeamInput<Name>,
    signal?: AbortSignal,
  ): Promise<TeamOutput<Name>> {
    return this.send(name, input, { signal }) as Promise<TeamOutput<Name>>;
  }

  /** Calls `onChange` soon after anyone writes to the board. Returns a function that stops watching. */
  watch(onChange: () => void): () => void {
    const watcher = (): void => onChange();
    this.#watchers.add(watcher);
    if (!this.#watching) void this.#pollForChanges((this.#watching = new AbortController()).signal);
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

  async #pollForChanges(signal: AbortSignal): Promise<void> {
    for (let lastCursor: string | undefined; !signal.aborted;) {
      const { cursor } = await this.ask('awaitChange', { cursor: lastCursor }, signal).catch(
        () => ({
          cursor: undefined,
        }),
      );
      if (cursor !== lastCursor && !signal.aborted) for (const watcher of this.#watchers) watcher();
      lastCursor = cursor;
      await sleep(cursor ? WATCH_PAUSE_MS : MAX_PAUSE_MS, null, { signal }).catch(() => {});
    }
  }
}
