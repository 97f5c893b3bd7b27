import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lookAt } from './look.ts';

function folderWith(count) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe look 看-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const names = Array.from({ length: count }, (_, at) => `${at} 文.jsonl`);
  for (const [at, name] of names.entries())
    fs.writeFileSync(path.join(folder, name), 'x'.repeat(at));
  fs.symlinkSync('nowhere', path.join(folder, 'link'));
  return [folder, [...names, 'link', 'gone']];
}

function factsOf(folder, name) {
  const found = fs.lstatSync(path.join(folder, name), { throwIfNoEntry: false });
  return found ? [found.size, found.ino, found.mtimeMs, found.ctimeMs] : [-1, -1, -1, -1];
}

test('a look gives what lstat gives, also for a link and for a file that is gone', () => {
  const [folder, names] = folderWith(300);
  expect([...lookAt(folder, names)]).toEqual(names.flatMap((name) => factsOf(folder, name)));
});

test('two threads give what one does', () => {
  const [folder, few] = folderWith(50);
  const one = few.flatMap((name) => factsOf(folder, name));
  const facts = lookAt(folder, Array.from({ length: 4000 }, () => few).flat());
  expect(facts.length).toBe(4000 * one.length);
  expect(facts.findIndex((fact, at) => fact !== one[at % one.length])).toBe(-1);
});
