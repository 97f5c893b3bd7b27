import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { pathWithin } from './paths.ts';

afterEach(() => void vi.restoreAllMocks());

test('a path may get into the project through a symlink, and one inside it is not followed', () => {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-test-')));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  const root = `${dir}/shop`;
  fs.mkdirSync(`${root}/src`, { recursive: true });
  const links = { link: root, deep: `${root}/src`, 'shop/out': dir };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, `${dir}/${name}`);
  const typed = ['link', 'link/new/a.js', 'deep/a.js', 'link/out/a.js', 'shop/..a', 'shop2/a.js'];
  expect(typed.map((file) => pathWithin(root, `${dir}/${file}`))).toEqual([
    '.',
    'new/a.js',
    'src/a.js',
    'out/a.js',
    '..a',
    null,
  ]);
});

test('on macOS accents are composed, as git gives them there', () => {
  expect(pathWithin('/shop', 'cafe\u0301.js')).toBe('cafe\u0301.js');
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  expect(pathWithin('/shop', 'cafe\u0301.js')).toBe('caf\u00e9.js');
});

test.for([
  ['src\\a.js', 'src/a.js'],
  ['c:/my shop/src/a.js', 'src/a.js'],
  ['C:\\My Shop', '.'],
  ['..\\a.js', null],
  ['D:\\My Shop\\a.js', null],
  ['\\\\server\\share\\a.js', null],
])('on Windows %s is %s', ([typed, stored]) => {
  const [posix, looks] = [{ ...path }, vi.spyOn(fs, 'existsSync')];
  Object.assign(path, path.win32);
  let inside;
  try {
    inside = pathWithin('C:\\My Shop', typed);
  } finally {
    Object.assign(path, posix);
  }
  expect(inside).toBe(stored);
  expect(looks.mock.calls.join()).not.toContain('server');
});
