import { nestsDeeper, normalized, Refusal } from '@vibe/core/internal';

/** A word as it is compared: only its letters and digits count, in any case or width. */
export const squash = (word: string): string =>
  normalized(word, 'NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Whether a value is an object with keys. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What keeps one record from being imported. */
export function flaw(cause: string, remedy = 'Mend it, and import again.'): Refusal {
  return new Refusal('E_USAGE', cause, remedy);
}

/** Refuses what is to be kept as it is, if it is too deep to be written out again. */
export function checkNesting(value: unknown): void {
  if (nestsDeeper(value)) throw flaw('It is nested too deeply.');
}

const isScalar = (value: unknown): value is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof value);

/** A record's values, under keys in any spelling. It knows which have been used, so that the rest can be kept. */
export class Values {
  readonly #record: Record<string, unknown>;
  readonly #keys: Map<string, string>;
  readonly #used = new Set<string>();

  constructor(record: unknown) {
    if (!isRecord(record)) throw flaw('It is not an object with fields.');
    this.#record = record;
    this.#keys = new Map(Object.keys(record).map((key) => [squash(key), key]));
  }

  /** The value under the first of these names that it has. One that `read` can't take stays among the rest. */
  take<T>(names: string[], read: (value: unknown) => T | undefined): T | undefined {
    for (const name of names) {
      const key = this.#keys.get(squash(name));
      const value = key === undefined ? undefined : read(this.#record[key]);
      if (key === undefined || value === undefined) continue;
      this.#used.add(key);
      return value;
    }
    return undefined;
  }

  /** Whatever is there. */
  raw(...names: string[]): unknown {
    return this.take(names, (value) => value);
  }

  text(...names: string[]): string | undefined {
    return this.take(names, (value) =>
      value === null ? '' : isScalar(value) ? String(value) : undefined,
    );
  }

  /** True or false, however it is spelt. */
  flag(...names: string[]): boolean | undefined {
    return this.take(names, (value) =>
      isScalar(value) && /^(true|false|yes|no)$/i.test(String(value))
        ? /^[ty]/i.test(String(value))
        : undefined,
    );
  }

  /** A list, of which one item may stand alone. */
  list(...names: string[]): unknown[] | undefined {
    return this.take(names, (value) =>
      [value].flat().filter((item) => item !== null && item !== ''),
    );
  }

  texts(...names: string[]): string[] | undefined {
    return this.take(names, (value) => {
      const items = [value].flat().filter((item) => item !== null);
      return items.every(isScalar)
        ? items.map((item) => String(item).trim()).filter(Boolean)
        : undefined;
    });
  }

  /** A list of records. A bare text among them stands for one with just the key `bare`. */
  records(name: string, bare: string): Values[] | undefined {
    return this.list(name)?.map((item) => new Values(isRecord(item) ? item : { [bare]: item }));
  }

  /** All that has not been asked for. */
  rest(): Record<string, unknown> {
    return Object.fromEntries(Object.entries(this.#record).filter(([key]) => !this.#used.has(key)));
  }
}
