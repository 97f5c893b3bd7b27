import { type Store } from '@vibe/board/internal';
import { sql } from '@vibe/store-fs/sql';
import type { Database } from './database.ts';
import { SqlView } from './view.ts';
import { SqlWriter } from './writer.ts';

/** Ends a dry run's transaction without committing it. */
class Rehearsed<T> extends Error {
  readonly result: T;

  constructor(result: T) {
    super('A dry run keeps nothing.');
    this.result = result;
  }
}

/** One board of a database: its events beside their projection, written in one transaction. */
export class SqlStore implements Store {
  readonly #database: Database;
  readonly #board: number;
  readonly #topic: string;

  /** `board` is the id of its row in `boards`. */
  constructor(database: Database, board: number) {
    this.#database = database;
    this.#board = board;
    this.#topic = `board ${board}`;
  }

  read<T>(body: (view: SqlView) => Promise<T>): Promise<T> {
    return this.#database.read((queries) =>
      body(new SqlView(this.#database, queries, this.#board)),
    );
  }

  async write<T>(body: (writer: SqlWriter) => Promise<T>, { dryRun = false } = {}): Promise<T> {
    try {
      return await this.#database.write(this.#board, async (queries, news) => {
        const writer = new SqlWriter(this.#database, queries, this.#board);
        const done = await body(writer);
        if (dryRun) throw new Rehearsed(done);
        await writer.settle();
        if (writer.changed) news.add(this.#topic);
        for (const topic of writer.news) news.add(topic);
        return done;
      });
    } catch (error) {
      if (error instanceof Rehearsed) return error.result as T;
      throw error;
    }
  }

  /** The text of the board's settings. */
  async settings(): Promise<string> {
    const asked = sql`SELECT settings FROM boards WHERE id = ${this.#board}`;
    return (await this.#database.rows<[string]>(this.#database.client, asked))[0]?.[0] ?? '';
  }

  /** A database refuses what it can't keep whole, so there is never anything to mend. */
  async repair(): Promise<string[]> {
    return [];
  }

  /** Wakes whoever watches the board. */
  announce(): void {
    this.#database.announce(this.#topic);
  }

  watch(onChange: () => void): () => void {
    return this.#database.listen(this.#topic, onChange);
  }

  /** The database is its opener's to close. */
  async close(): Promise<void> {}
}
