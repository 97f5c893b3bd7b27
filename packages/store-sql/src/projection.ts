// Brings the tables that queries read up to date with some tasks' events.
import {
  restOf,
  rowOf,
  shortcutsOf,
  sql,
  type Dialect,
  type Param,
  type Sql,
} from '@vibe/store-fs/sql';
import type { TaskEvent, TaskState } from '@vibe/core/internal';
import { insert, type Run } from './insert.ts';
import { tallying } from './tallies.ts';

/** A task that has new events, with all of its events. */
export interface Written {
  task: TaskState;
  events: readonly TaskEvent[];
}

interface Write {
  run: Run;
  board: number;
  dialect: Dialect;
  seq: number;
}

/** Ends a text, so that its last two characters begin a trigram as all others do. */
const END = '\n';

/** Gives each row's number by its id. Only what differs is set, as each column that is set rewrites its indexes. */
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
    const [num, ...was] = before.get(row.id) ?? [];
    if (num === undefined) continue;
    const changes = Object.entries(row).filter(([, value], at) => value !== was[at]);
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
  // What needs no answer from the statement before it is sent with that one.
  const [, nums] = await Promise.all([
    // Children may have come before their parent, so even a new task has something to take back.
    Promise.all(tallying(dialect, ids, -1).map(run)),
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
    // The search index is dear to change, and most writes leave the text as it is.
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
    ...tallying(dialect, ids, 1).map(run),
  ]);
}
