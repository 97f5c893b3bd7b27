import { sql } from '@vibe/store-fs/sql';
import type { Database, Queue } from '@vibe/store-sql';

/** The queues, as one table. Writes take turns, so no two can take the same row. */
export function queueOf(rows: Database['rows']): Queue {
  return {
    async send(queries, name, id, { at = 0, first = false } = {}) {
      await rows(
        queries,
        sql`REPLACE INTO queued (name, id, at, first) VALUES (${name}, ${id}, ${at}, ${Number(first)})`,
      );
    },
    async take(queries, name) {
      const next = sql`SELECT key FROM queued WHERE name = ${name} AND NOT taken AND at <= ${Date.now()}
        ORDER BY first DESC, key LIMIT 1`;
      const [taken] = await rows<[string]>(
        queries,
        sql`UPDATE queued SET taken = 1 WHERE key = (${next}) RETURNING id`,
      );
      return taken?.[0];
    },
    async drop(queries, name, id) {
      await rows(queries, sql`DELETE FROM queued WHERE name = ${name} AND id = ${id}`);
    },
  };
}
