import { nestsDeeper, normalized, Refusal, type Remedy } from '@vibe/core/internal';

/** A word as it is compared: only its letters and digits count, in any case or width. */
export const normalizeWord = (word: string): string =>
  normalized(word, 'NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Whether a value is an object with keys. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The refusal for input that can't be imported. */
export function importError(
  cause: string,
  remedy: string | Remedy = 'Mend it, and import again.',
): Refusal {
  return new Refusal('E_USAGE', cause, remedy);
}

/** Refuses a value that is nested too deeply to be serialised again. */
export function checkNesting(value: unknown): void {
  if (nestsDeeper(value)) throw importError('It is nested too deeply.');
}

const isScalar = (value: unknown): value is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof value);

/**
 * Reads a record's fields under keys in any spelling. It tracks which were read, so that the rest
 * can be kept.
 */
export class RecordReader {
  readonly #record: Record<string, unknown>;
  readonly #keys: Map<string, string>;
  readonly #used = new Set<string>();

  constructor(record: unknown) {
    if (!isRecord(record)) throw importError('It is not an object with fields.');
    this.#record = record;
    this.#keys = new Map(Object.keys(record).map((key) => [normalizeWord(key), key]));
  }

  /**
   * Reads the first of `names` that the record has. A value that `read` rejects stays in `rest()`.
   */
  take<T>(names: string[], read: (value: unknown) => T | undefined): T | undefined {
    for (const name of names) {
      const key = this.#keys.get(normalizeWord(name));
      const value = key === undefined ? undefined : read(this.#record[key]);
      if (key === undefined || value === undefined) continue;
      this.#used.add(key);
      return value;
    }
    return undefined;
  }

  /** The value under the first of `names` that the record has, of any type. */
  raw(...names: string[]): unknown {
    return this.take(names, (value) => value);
  }

  text(...names: string[]): string | undefined {
    return this.take(names, (value) =>
      value === null ? '' : isScalar(value) ? String(value) : undefined,
    );
  }

  /** The boolean under one of `names`, written as true, false, yes or no. */
  flag(...names: string[]): boolean | undefined {
    return this.take(names, (value) =>
      isScalar(value) && /^(true|false|yes|no)$/i.test(String(value))
        ? /^[ty]/i.test(String(value))
        : undefined,
    );
  }

  /** The list under one of `names`. A single value counts as a list of one. */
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
  records(name: string, bare: string): RecordReader[] | undefined {
    return this.list(name)?.map(
      (item) => new RecordReader(isRecord(item) ? item : { [bare]: item }),
    );
  }

  /** The fields that have not been read. */
  rest(): Record<string, unknown> {
    return Object.fromEntries(Object.entries(this.#record).filter(([key]) => !this.#used.has(key)));
  }
}
