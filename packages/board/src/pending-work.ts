/** Tracks the promises that must settle before something is closed. */
export class PendingWork {
  readonly #pending = new Set<Promise<unknown>>();

  /** Tracks `work` until it has settled, and returns it. */
  readonly track = <T>(work: Promise<T>): Promise<T> => {
    const settled: Promise<unknown> = Promise.allSettled([work]).then(() =>
      this.#pending.delete(settled),
    );
    this.#pending.add(settled);
    return work;
  };

  /** Resolves once all tracked work has settled, including work that is tracked meanwhile. */
  async ended(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }
}
