// What the simulation and the fault run share: seeded choices, counts, and how long to go on.
import { createHash } from 'node:crypto';

/** Whether this is a long run, which `vitest --mode long` asks for. */
export const LONG = process.env.MODE === 'long';

/** A whole number from the environment, or else the one for a short or a long run. */
export function setting(name, short, long = short) {
  const value = Number(process.env[name] || (LONG ? long : short));
  if (!Number.isSafeInteger(value) || value < 0) throw new Error(`${name} takes a whole number.`);
  return value;
}

/** Choices that follow from a seed. */
export class Chance {
  #drawn = 0;

  constructor(seed) {
    this.seed = seed;
  }

  bytes(count) {
    const hash = createHash('shake128', { outputLength: count });
    return hash.update(`${this.seed} ${(this.#drawn += 1)}`).digest();
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit) {
    return this.bytes(4).readUInt32BE() % limit;
  }

  oneIn(count) {
    return this.below(count) === 0;
  }

  /** One of the items, or undefined if there are none. */
  pick(items) {
    return items[this.below(items.length)];
  }

  /** One of a table's names. Each row starts with its weight. */
  weighted(table) {
    return this.pick(Object.entries(table).flatMap(([name, [weight]]) => Array(weight).fill(name)));
  }
}

/** Counts what a run has done. */
export class Tally extends Map {
  add(name, count = 1) {
    this.set(name, (this.get(name) ?? 0) + count);
  }

  /** Prints the counts of a long run. */
  report() {
    const names = [...this.keys()].toSorted((a, b) => a.localeCompare(b));
    if (LONG) console.log(names.map((name) => `${this.get(name)}\t${name}`).join('\n'));
  }
}
