/** Starts to call back on some kind of change, and gives the way to stop. */
export type Watch = (onChange: () => void) => () => void;

/** Timers stand still while the machine sleeps, so the wall clock is looked at this often. */
const LONGEST_NAP_MS = 30_000;

/**
 * Calls `look` now, after any change, and when the milliseconds that it gave have passed, but never
 * twice at once. It ends when `look` gives null, or `signal` fires.
 */
export async function pollOnWake(
  watches: Watch[],
  signal: AbortSignal | undefined,
  look: () => Promise<number | null>,
): Promise<void> {
  let resolveNap = (): void => {};
  const wake = (): void => resolveNap();
  const watching = watches.map((watch) => watch(wake));
  signal?.addEventListener('abort', wake);
  try {
    while (!signal?.aborted) {
      const woken = new Promise<void>((resolve) => (resolveNap = resolve));
      const wait = await look();
      if (wait === null) return;
      const timer = setTimeout(wake, Math.min(wait, LONGEST_NAP_MS));
      await woken;
      clearTimeout(timer);
    }
  } finally {
    signal?.removeEventListener('abort', wake);
    for (const stop of watching) stop();
  }
}

/**
 * Looks now and after any change, until `look` finds something. Gives that, or null once `waitMs`
 * have passed or `signal` has fired.
 */
export async function pollUntil<T>(
  watch: Watch,
  signal: AbortSignal | undefined,
  waitMs: number,
  look: () => Promise<T | null>,
): Promise<T | null> {
  const deadline = Date.now() + waitMs;
  let found: T | null = null;
  await pollOnWake([watch], signal, async () => {
    found = await look();
    const left = deadline - Date.now();
    return found === null && left > 0 ? left : null;
  });
  return found;
}
