// Brings the tables that queries read up to date with some tasks' events.
import type { TaskEvent, TaskState } from '@vibe/core/internal';
import {
  restOf,
  rowOf,
  shortcutsOf,
  sql,
  type Dialect,
  type Param,
  type Sql,
} from '@vibe/store-fs/sql';
import { insert, type RunStatement } from './insert.ts';
import { tallyStatements } from './tallies.ts';

/** A task that has new events, with all of its events. */
export interface Written {
  task: TaskState;
  events: readonly TaskEvent[];
}

interface Write {
  run: RunStatement;
  board: number;
  dialect: Dialect;
  seq: number;
}

/** Ends a text, so that its last two characters begin a trigram as all others do. */
const END = '\n';

/**
 * Inserts or updates task rows, and returns each row's number by task id. Only changed columns are
 * set, as setting one rewrites its indexes.
 */
async function putTasks(
  { run, board, dialect, seq }: Write,
  ids: Sql,
  rows: ReturnType<typeof rowOf>[],
): Promise<Map<string, number>> {
  const names = Object.keys(rows[0] ?? {}).join();
  const found = await run<[id: string, num: number, ...Param[]]>(
    sql`SELECT id, num, ${[names]} FROM tasks WHERE ${[dialect.own('tasks')]} AND id IN ${ids}`,
  );
  const before = new Map(found.map(([id, ...rest]) => [id, rest]));
  const added = await insert<[string, number]>(
    run,
    `tasks (board, seq, ${names})`,
    rows.filter(({ id }) => !before.has(id)).map((row) => [board, seq, ...Object.values(row)]),
    'DO NOTHING RETURNING id, num',
  );
  for (const row of rows) {
    const [num, ...oldValues] = before.get(row.id) ?? [];
    if (num === undefined) continue;
    const changes = Object.entries(row).filter(([, value], at) => value !== oldValues[at]);
    const set: Sql = [
      changes.map(([name]) => `, ${name} = ?`).join(''),
      ...changes.map(([, value]) => value),
    ];
    await run(sql`UPDATE tasks SET seq = ${seq} ${set} WHERE num = ${num}`);
  }
  return new Map([...found, ...added].map(([id, num]) => [id, num]));
}

/** Writes the projection of some tasks. */
export async function project(write: Write, written: readonly Written[]): Promise<void> {
  const { run, board, dialect } = write;
  const ids = dialect.each(written.map(({ task }) => task.id));
  const parts = written.map(({ task, events }) => ({
    task,
    row: rowOf(task),
    ...restOf(task, events),
  }));
  // Statements that don't depend on each other's results are sent together.
  const [, nums] = await Promise.all([
    // Children may have arrived before their parent, so even a new task has counts to subtract.
    Promise.all(tallyStatements(dialect, ids, -1).map(run)),
    putTasks(
      write,
      ids,
      parts.map(({ row }) => row),
    ),
  ]);
  const numOf = ({ id }: TaskState): number => nums.get(id) ?? 0;
  await Promise.all([
    insert(
      run,
      'states (board, id, journey, state)',
      parts.map(({ task, journey }) => [board, task.id, journey, JSON.stringify(task)]),
      '(board, id) DO UPDATE SET journey = excluded.journey, state = excluded.state',
    ),
    // The search index is expensive to change, and most writes leave the text as it is.
    insert(
      run,
      'texts (num, title, text)',
      parts.map(({ task, row, text }) => [numOf(task), row.title + END, text + END]),
      `(num) DO UPDATE SET title = excluded.title, text = excluded.text
      WHERE texts.text != excluded.text OR texts.title != excluded.title`,
    ),
    run(sql`DELETE FROM links WHERE ${[dialect.own('links')]} AND id IN ${ids}`),
    run(
      sql`DELETE FROM labels WHERE num IN (SELECT num FROM tasks WHERE ${[dialect.own('tasks')]} AND id IN ${ids})`,
    ),
    insert(
      run,
      'links (board, id, kind, target)',
      parts.flatMap(({ task, links }) => links.map(({ kind, to }) => [board, task.id, kind, to])),
    ),
    insert(
      run,
      'labels (board, num, kind, key, label)',
      parts.flatMap(({ task, labels }) =>
        [...labels, ...shortcutsOf(task, labels)].map((label) => [board, numOf(task), ...label]),
      ),
    ),
    ...tallyStatements(dialect, ids, 1).map(run),
  ]);
}
