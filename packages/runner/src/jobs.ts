import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller, Pending } from '@vibe/board/internal';
import { PENDING_AFTER_SEC, type Notice } from '@vibe/core/internal';

/** How long a finished job's result waits to be picked up, before it is out of date. */
const KEPT_MS = 2 * 60 * 1000;

/** Work that may outlast the call that started it. The next call with the same key picks it up. */
export class Jobs<T> {
  readonly #jobs = new Map<string, { result: Promise<T>; notices: Notice[] }>();

  async join(
    key: string,
    timeoutSec: number = PENDING_AFTER_SEC,
    caller: Caller,
    start: (caller: Caller) => Promise<T>,
  ): Promise<T | Pending> {
    const job = this.#jobs.get(key) ?? this.#start(key, caller, start);
    const timeout = new AbortController();
    const timers =
      timeoutSec > 0
        ? [sleep(Math.min(timeoutSec, 86_400) * 1000, false, { signal: timeout.signal })]
        : [];
    const done = await Promise.race([Promise.allSettled([job.result]), ...timers]);
    timeout.abort();
    if (!done) return { pending: true };
    if (this.#jobs.get(key) === job) this.#jobs.delete(key);
    caller.notify(...job.notices);
    return job.result;
  }

  #start(key: string, { agent }: Caller, start: (caller: Caller) => Promise<T>) {
    const notices: Notice[] = [];
    const job = {
      notices,
      result: start({ agent, notify: (...more) => void notices.push(...more) }),
    };
    const forget = (): void => {
      if (this.#jobs.get(key) === job) this.#jobs.delete(key);
    };
    void Promise.allSettled([job.result]).then(() => setTimeout(forget, KEPT_MS).unref());
    this.#jobs.set(key, job);
    return job;
  }
}
