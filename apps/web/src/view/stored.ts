import { createSignal, type Signal } from './signal.ts';

/** How a value is kept in the browser's storage. */
export interface StorageCodec<Value> {
  /** Parses the stored text. It is given null if nothing is stored, or if it threw on the text. */
  read: (text: string | null) => Value;
  /** Serialises a value. Returning null removes the key. */
  write: (value: Value) => string | null;
  /** Called after each write. A value that the browser refuses to store lasts as long as the page. */
  onWrite?: (saved: boolean) => void;
}

function createStoredSignal<Value>(
  key: string,
  { read, write, onWrite }: StorageCodec<Value>,
): Signal<Value> {
  // The page is also drawn once at build time, where there is no browser.
  if (typeof window === 'undefined') return createSignal(read(null));

  const load = (): Value => {
    try {
      return read(localStorage.getItem(key));
    } catch {
      return read(null);
    }
  };
  const save = (text: string | null): boolean => {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    } catch {
      return text === null;
    }
  };
  const signal = createSignal(load());
  addEventListener('storage', (event) => event.key === key && signal.set(load()));
  const set = (value: Value): void => {
    const saved = save(write(value));
    onWrite?.(saved);
    signal.set(value);
  };
  return { ...signal, set };
}

/** Gives the one signal of each key, which the browser keeps through a reload and shares between its tabs. */
export function storedSignals<Value>(codec: StorageCodec<Value>): (key: string) => Signal<Value> {
  const signals = new Map<string, Signal<Value>>();
  return (key) => {
    const signal = signals.get(key) ?? createStoredSignal(key, codec);
    signals.set(key, signal);
    return signal;
  };
}
