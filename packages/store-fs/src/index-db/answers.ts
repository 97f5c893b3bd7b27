const MAX_ENTRIES = 100;

/** A longer query with its result is not worth its memory. */
const MAX_ENTRY_LENGTH = 20_000;

/** Caches the results of queries over the whole board, for as long as no task changes. */
export class QueryCache {
  readonly #entries = new Map<string, string>();
  #version = '';

  /** Returns the cached result of `query` at this `version` of the board, or else calls `compute`. */
  async getOrCompute<T>(query: unknown[], version: string, compute: () => Promise<T>): Promise<T> {
    if (version !== this.#version || this.#entries.size > MAX_ENTRIES) this.#entries.clear();
    this.#version = version;
    const key = JSON.stringify(query);
    const cached = this.#entries.get(key);
    if (cached) return JSON.parse(cached) as T;
    const result = await compute();
    const text = JSON.stringify(result);
    if (key.length + text.length < MAX_ENTRY_LENGTH) this.#entries.set(key, text);
    return result;
  }
}
