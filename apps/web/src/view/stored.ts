import { createSignal, type Signal } from './signal.ts';

/** How a value is kept in the browser's storage. */
export interface Keeping<Value> {
  /** Null stands for nothing kept, which is also what a text that makes this throw counts as. */
  read: (text: string | null) => Value;
  /** Null leaves nothing behind. */
  write: (value: Value) => string | null;
  /** Told of each write. What the browser refuses to keep lasts as long as the page. */
  onWrite?: (kept: boolean) => void;
}

function open<Value>(key: string, { read, write, onWrite }: Keeping<Value>): Signal<Value> {
  // The page is also drawn once at build time, where there is no browser.
  if (typeof window === 'undefined') return createSignal(read(null));

  const load = (): Value => {
    try {
      return read(localStorage.getItem(key));
    } catch {
      return read(null);
    }
  };
  const keep = (text: string | null): boolean => {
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
    const kept = keep(write(value));
    onWrite?.(kept);
    signal.set(value);
  };
  return { ...signal, set };
}

/** Gives the one signal of each key, which the browser keeps through a reload and shares between its tabs. */
export function storedSignals<Value>(keeping: Keeping<Value>): (key: string) => Signal<Value> {
  const opened = new Map<string, Signal<Value>>();
  return (key) => {
    const signal = opened.get(key) ?? open(key, keeping);
    opened.set(key, signal);
    return signal;
  };
}
