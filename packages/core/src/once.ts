/**
 * Makes a value when it is first asked for. Schemas are built this way: a command uses few of them,
 * and building them all would be a large part of its time.
 */
export function once<T extends object>(create: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= create());
}
