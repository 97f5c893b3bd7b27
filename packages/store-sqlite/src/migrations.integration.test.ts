import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../../../scripts/prisma-files.ts';
import { schemaDiff } from '../../../scripts/schema-diff.ts';
import { connect } from './connection.ts';
import { migrate } from './migrate.ts';
import { MIGRATIONS } from './migrations.ts';

async function migrated(): Promise<string> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-migrations-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'vibe.db');
  await migrate(file);
  return file;
}

test('every migration file is embedded, in order', () => {
  expect(MIGRATIONS).toEqual(filesIn('migrations/sqlite').map(([, sql]) => sql));
});

test('the migrations make just what the schema describes', async () => {
  expect(await schemaDiff(await migrated())).toBe('');
});

test('a change to either the schema or the migrations alone shows as drift', async () => {
  const file = await migrated();
  const grown = filesIn('schema').map(([name, text]): [string, string] => [
    name,
    text.replace('model Tally {', 'model Tally {\n  colour String?'),
  ]);
  expect(await schemaDiff(file, grown)).toContain('ADD COLUMN "colour"');

  const db = connect(file);
  db.exec('DROP INDEX tasks_claim');
  db.close();
  expect(await schemaDiff(file)).toContain('CREATE INDEX "tasks_claim"');
});

test("every index of tasks has the planner's statistics, with a number for each column", async () => {
  const db = connect(await migrated());
  onTestFinished(() => void db.close());
  const pairs = (query: string): unknown =>
    Object.fromEntries(db.prepare(query).raw().all([]) as [string, number][]);
  expect(
    pairs(
      `SELECT idx, length(stat) - length(replace(stat, ' ', '')) FROM sqlite_stat1 WHERE tbl = 'tasks'`,
    ),
  ).toEqual(
    pairs(
      `SELECT list.name, count(*) FROM pragma_index_list('tasks') list, pragma_index_info(list.name) GROUP BY 1`,
    ),
  );
});
