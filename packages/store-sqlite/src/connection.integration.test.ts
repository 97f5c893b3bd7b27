import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect, isBusy } from './connection.ts';
import { databaseFileIn, openDatabase } from './database.ts';

test('after a statement outside a transaction meets SQLITE_BUSY, later writes are committed', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-busy-'));
  const database = await openDatabase(folder);
  const rival = connect(databaseFileIn(folder));
  onTestFinished(async () => {
    rival.close();
    await database.close();
    fs.rmSync(folder, { recursive: true });
  });
  const { board } = database.client;
  rival.exec('BEGIN IMMEDIATE');
  await expect(board.create({ data: { slug: 'refused' } })).rejects.toSatisfy(isBusy);
  rival.exec('ROLLBACK');

  // Another statement than the one that failed, as running that again would finish it.
  await board.createMany({ data: [{ slug: 'alone' }] });
  const committed = (): unknown[] =>
    rival.prepare('SELECT slug FROM boards ORDER BY id').raw().all([]);
  expect(committed()).toEqual([['alone']]);
  await database.write(0, (queries) => queries.board.create({ data: { slug: 'within' } }));
  expect(committed()).toEqual([['alone'], ['within']]);
});
