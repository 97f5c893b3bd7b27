import type { PrivateFiles } from '@vibe/board/internal';
import { SqlStore, type Database } from '@vibe/store-sql';
import { CHAT } from './outbox.ts';

/** A board's channels and their ledger, in its database. They are read as of the last `refresh`. */
export class ChatNotes implements PrivateFiles {
  readonly store: SqlStore;
  readonly #database: Database;
  readonly #topic: string;
  #values = new Map<string, unknown>();

  constructor(database: Database, board: number) {
    this.store = new SqlStore(database, board);
    this.#database = database;
    this.#topic = `chat ${board}`;
  }

  async refresh(): Promise<this> {
    this.#values = new Map(await this.store.read((view) => view.notes(CHAT, '', '~', 10)));
    return this;
  }

  read<T>(name: string): T | undefined {
    return this.#values.get(name) as T | undefined;
  }

  async update<T>(name: string, change: (old: T | undefined) => T): Promise<T> {
    const value = await this.store.write(async (writer) => {
      const changed = change(await writer.note<T>(CHAT, name));
      await writer.putNote(CHAT, name, changed);
      writer.topics.add(this.#topic);
      return changed;
    });
    this.#values.set(name, value);
    return value;
  }

  /** Takes no lock, as only one server at a time sends and receives chat messages. */
  async take(): Promise<() => void> {
    return () => {};
  }

  isTaken(): boolean {
    return true;
  }

  watch(_name: string, onChange: () => void): () => void {
    return this.#database.listen(this.#topic, onChange);
  }
}
