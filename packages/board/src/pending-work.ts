/** The work that closing must wait for. */
export class PendingWork {
  readonly #going = new Set<Promise<unknown>>();

  /** Counts `work` in until it has settled, and gives it back. */
  readonly track = <T>(work: Promise<T>): Promise<T> => {
    const settled: Promise<unknown> = Promise.allSettled([work]).then(() =>
      this.#going.delete(settled),
    );
    this.#going.add(settled);
    return work;
  };

  /** Resolves once there is none, counting what is begun meanwhile. */
  async ended(): Promise<void> {
    while (this.#going.size > 0) await Promise.all(this.#going);
  }
}
