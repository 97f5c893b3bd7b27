/** Subscribes `onChange` to some kind of change. Returns a function that unsubscribes. */
export type Watch = (onChange: () => void) => () => void;

/** Timers stand still while the machine sleeps, so the wall clock is looked at this often. */
const MAX_SLEEP_MS = 30_000;

/**
 * Calls `check` now, after any change, and when the milliseconds that it returned have passed, but never
 * twice at once. If it returns `'change'`, only a change wakes it. It ends when `check` returns null, or `signal` fires.
 */
export async function pollOnWake(
  watches: Watch[],
  signal: AbortSignal | undefined,
  check: () => Promise<number | 'change' | null>,
): Promise<void> {
  let endSleep = (): void => {};
  const wake = (): void => endSleep();
  const stopFunctions = watches.map((watch) => watch(wake));
  signal?.addEventListener('abort', wake);
  try {
    while (!signal?.aborted) {
      const woken = new Promise<void>((resolve) => (endSleep = resolve));
      const waitMs = await check();
      if (waitMs === null) return;
      const timer =
        waitMs === 'change' ? undefined : setTimeout(wake, Math.min(waitMs, MAX_SLEEP_MS));
      await woken;
      clearTimeout(timer);
    }
  } finally {
    signal?.removeEventListener('abort', wake);
    for (const stop of stopFunctions) stop();
  }
}

/**
 * Calls `check` now and after any change, until it returns a value. Returns that, or null once `waitMs`
 * have passed or `signal` has fired.
 */
export async function pollUntil<T>(
  watch: Watch,
  signal: AbortSignal | undefined,
  waitMs: number,
  check: () => Promise<T | null>,
): Promise<T | null> {
  const deadline = Date.now() + waitMs;
  let found: T | null = null;
  await pollOnWake([watch], signal, async () => {
    found = await check();
    const remainingMs = deadline - Date.now();
    return found === null && remainingMs > 0 ? remainingMs : null;
  });
  return found;
}
