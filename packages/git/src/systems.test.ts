// What Vibe does on macOS and on Windows, as far as Linux can stand in for them.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { gitProgram } from './program.ts';
import { worktreeKey } from './worktrees.ts';

const actAs = (system) => vi.spyOn(process, 'platform', 'get').mockReturnValue(system);
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('on Windows git comes from a whole path on the PATH, and never from where it is run', () => {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-test-'));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  fs.writeFileSync(path.join(dir, 'git.exe'), '');
  actAs('win32');
  vi.stubEnv('PATH', path.relative('.', dir));
  expect(gitProgram).toThrow(/not installed/);
  vi.stubEnv('PATH', `/nowhere:"${dir}"`);
  expect(gitProgram()).toBe(path.join(dir, 'git.exe'));
});

test('on macOS a worktree keeps its key when the network renames the machine', () => {
  const keyAt = (name) => (vi.spyOn(os, 'hostname').mockReturnValue(name), worktreeKey('/shop'));
  expect(keyAt('home')).not.toBe(keyAt('office'));
  actAs('darwin');
  expect(keyAt('home')).toBe(keyAt('office'));
});
