import { stringify } from 'csv-stringify/sync';
import type { Board } from '@vibe/board/internal';
import type { Task } from '@vibe/core/internal';
import { everyTask, type Tally } from './tasks.ts';

const COLUMNS = [
  'id',
  'title',
  'status',
  'type',
  'priority',
  'tags',
  'assignee',
  'author',
  'createdAt',
  'updatedAt',
  'closedAt',
  'archived',
  'parent',
  'blockedBy',
  'related',
  'branch',
  'files',
  'description',
  'summary',
] as const satisfies (keyof Task)[];

/** Some spreadsheets split at a semicolon or a tab too, so a text with one is quoted. */
const row = (cells: readonly string[]): string =>
  stringify([cells], {
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
  });

function cellOf(value: Task[(typeof COLUMNS)[number]]): string {
  return Array.isArray(value) ? value.join(', ') : value === true ? 'yes' : value || '';
}

/** A row for each task. A cell that starts like a formula gets an apostrophe, and so stays text. */
export async function* exportCsv(board: Board, tally: Tally): AsyncGenerator<string> {
  yield row(COLUMNS);
  for await (const { task, deleted } of everyTask(board)) {
    if (deleted) continue;
    tally.tasks += 1;
    yield row(COLUMNS.map((name) => cellOf(task[name])));
  }
}
