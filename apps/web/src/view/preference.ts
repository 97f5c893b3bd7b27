import type { Signal } from './signal.ts';
import { storedSignals } from './stored.ts';

/** A choice that the browser remembers, and shares between its tabs. Null is no choice. */
export function createPreference<Value extends string>(
  key: string,
  values: readonly Value[],
): Signal<Value | null> {
  return storedSignals<Value | null>({
    read: (text) => values.find((value) => value === text) ?? null,
    write: (value) => value,
  })(key);
}
