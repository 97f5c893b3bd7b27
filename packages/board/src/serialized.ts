const queues = new Map<string, Promise<unknown>>();

/** Runs `work` after all earlier work with the same `key`, so that callers in one process never wait on each other's lock. */
export function serialized<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (queues.get(key) ?? Promise.resolve()).then(work);
  const settled = result.then(forget, forget);
  function forget(): void {
    if (queues.get(key) === settled) queues.delete(key);
  }
  queues.set(key, settled);
  return result;
}
