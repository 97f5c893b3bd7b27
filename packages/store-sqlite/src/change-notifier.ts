import fs from 'node:fs';
import path from 'node:path';
import { Listeners } from '@vibe/store-sql';

/** A commit shows a moment after its last write to the file, and later on a slow disk. */
const CHECK_DELAYS_MS = [30, 1000];

/** Tells listeners of this process's announcements, and of any write by another process. */
export class ChangeNotifier extends Listeners {
  readonly #timers = new Map<number, NodeJS.Timeout>();
  readonly #watcher: fs.FSWatcher;

  /** `dataVersion` gives a number that changes when another connection has committed. */
  constructor(file: string, dataVersion: () => Promise<unknown>) {
    super();
    let known = dataVersion().catch(() => null);
    const checkVersion = async (): Promise<void> => {
      const before = known;
      known = dataVersion().catch(() => null);
      if ((await before) !== (await known)) this.announceAll();
    };
    this.#watcher = fs.watch(path.dirname(file), () => {
      for (const wait of CHECK_DELAYS_MS) {
        if (this.#timers.has(wait)) continue;
        const timer = setTimeout(() => void (this.#timers.delete(wait), checkVersion()), wait);
        this.#timers.set(wait, timer.unref());
      }
    });
    this.#watcher.on('error', () => {}).unref();
  }

  close(): void {
    this.#watcher.close();
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }
}
