import { sortKeysBetween } from '../task/sort-key.ts';

/** The indexes of a longest increasing subsequence of `keys`. */
function longestIncreasingSubsequence(keys: readonly (string | undefined)[]): Set<number> {
  const ends: number[] = [];
  const previous = new Map<number, number | undefined>();
  for (const [index, key] of keys.entries()) {
    if (key === undefined) continue;
    let low = 0;
    let high = ends.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((keys[ends[middle] ?? 0] ?? '') < key) low = middle + 1;
      else high = middle;
    }
    previous.set(index, ends[low - 1]);
    ends[low] = index;
  }
  const indexes = new Set<number>();
  for (let index = ends.at(-1); index !== undefined; index = previous.get(index))
    indexes.add(index);
  return indexes;
}

/**
 * Sort keys that put entries in their source's order, changing as few as can be of those that they
 * got before. What follows all of those goes after `last`, the key at the end of the board.
 */
export function keysInOrder(
  earlier: readonly (string | undefined)[],
  last: string | null,
): string[] {
  const keptIndexes = longestIncreasingSubsequence(earlier);
  const keys: string[] = [];
  const fill = (upTo: number, low: string | null, high: string | null): void => {
    for (const key of sortKeysBetween(low, high, upTo - keys.length)) keys.push(key);
  };
  for (const [index, key] of earlier.entries()) {
    if (key === undefined || !keptIndexes.has(index)) continue;
    fill(index, keys.at(-1) ?? null, key);
    keys.push(key);
  }
  const lastKeptKey = keys.at(-1) ?? null;
  fill(
    earlier.length,
    lastKeptKey !== null && lastKeptKey > (last ?? '') ? lastKeptKey : last,
    null,
  );
  return keys;
}
