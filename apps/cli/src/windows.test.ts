import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { retryWhileInUse } from './windows.ts';

test('a rename waits for another process to get out of its way, and for nothing else', () => {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-test-'));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  const from = path.join(dir, 'from');
  const to = path.join(dir, 'to');
  for (const folder of [from, path.join(to, 'held')]) fs.mkdirSync(folder, { recursive: true });
  let tries = 0;
  const rename = retryWhileInUse(() => {
    if ((tries += 1) === 2) spawn('rmdir', [path.join(to, 'held')]);
    fs.renameSync(from, to);
  });
  rename();
  expect([fs.readdirSync(dir), tries > 1]).toEqual([['to'], true]);
  tries = 2;
  expect(rename).toThrow(/ENOENT/);
  expect(tries).toBe(3);
});
