/** Those in this process who wait for news of a database. */
export class Listeners {
  readonly #byTopic = new Map<string, Set<() => void>>();

  announce(topic: string): void {
    for (const listener of this.#byTopic.get(topic) ?? []) listener();
  }

  /** For when anything may have happened. */
  announceAll(): void {
    for (const topic of this.#byTopic.keys()) this.announce(topic);
  }

  listen(topic: string, onNews: () => void): () => void {
    const listeners = this.#byTopic.get(topic) ?? new Set();
    const listener = (): void => onNews();
    this.#byTopic.set(topic, listeners.add(listener));
    return () => void listeners.delete(listener);
  }
}
