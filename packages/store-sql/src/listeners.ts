/** This process's listeners for a database's announcements, by topic. */
export class Listeners {
  readonly #byTopic = new Map<string, Set<() => void>>();

  announce(topic: string): void {
    for (const listener of this.#byTopic.get(topic) ?? []) listener();
  }

  /** Notifies the listeners of every topic, for when it is unknown what has changed. */
  announceAll(): void {
    for (const topic of this.#byTopic.keys()) this.announce(topic);
  }

  listen(topic: string, onAnnounce: () => void): () => void {
    const listeners = this.#byTopic.get(topic) ?? new Set();
    const listener = (): void => onAnnounce();
    this.#byTopic.set(topic, listeners.add(listener));
    return () => void listeners.delete(listener);
  }
}
