// What Vibe does on macOS and on Windows, as far as Linux can stand in for them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, vi } from 'vitest';
import which from 'which';
import { claude } from '../agents/claude.ts';
import { test } from '../agents/stage.ts';
import { listProcesses } from './list-processes.ts';
import { pastNpmShim } from './start.ts';
import { supervise } from './supervise.ts';
import { ProcessTree } from './tree.ts';

const actAs = (system) => vi.spyOn(process, 'platform', 'get').mockReturnValue(system);
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** Writes a shell script that can be run. */
function script(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/bin/sh\n${text}\n`, { mode: 0o755 });
}

/** Whether what a command started outlives it on macOS, with this as its ps. */
async function outlives(stage, ps, command) {
  script(path.join(stage.bin, 'ps'), ps);
  vi.stubEnv('PATH', `${stage.bin}:${process.env.PATH}`);
  const system = actAs('darwin');
  let printed = '';
  await supervise({
    command,
    cwd: stage.dir,
    env: {},
    processTag: path.basename(stage.dir),
    signal: new AbortController().signal,
    timeoutMs: 30_000,
    onOutput: (text) => (printed += text),
  });
  system.mockRestore();
  expect(printed).toMatch(/^\d+\n$/);
  return listProcesses().some(({ pid }) => pid === Number(printed));
}

const PS = which.sync('ps', { nothrow: true });

test.skipIf(!PS)('ps finds a process that has left its group and its parent', async ({ stage }) => {
  const ps = `exec ${PS} axeww -o "$3"`;
  const command = "setsid -f sh -c 'echo $$; exec sleep 60 >&-' | cat";
  expect(await outlives(stage, ps, command)).toBe(false);
});

test('where a sandbox forbids ps, a command still runs, and its group is ended', async ({
  stage,
}) => {
  expect(await outlives(stage, 'exit 126', 'sleep 60 & echo $!')).toBe(false);
});

test("Windows is told to end a tree only while its root's pid is still ours", async ({ stage }) => {
  const told = path.join(stage.dir, 'told');
  script(path.join(stage.dir, 'System32/taskkill.exe'), `echo "$@" >> ${told}`);
  vi.stubEnv('SystemRoot', stage.dir);
  const ended = spawn('true');
  const running = spawn('sleep', ['60']);
  await once(ended, 'exit');
  actAs('win32');
  for (const child of [ended, running]) await new ProcessTree('none', child).end();
  expect(fs.readFileSync(told, 'utf8')).toBe(`/pid ${running.pid} /t /f\n`);
});

test("a CLI that npm installed on Windows is started past its shim, and a user's batch file whole", ({
  stage,
}) => {
  const batch = (name, target) => {
    const file = path.join(stage.dir, name);
    fs.writeFileSync(file, `@ECHO off\r\n"%_prog%"  "%dp0%\\${target}" %*\r\n`);
    return file;
  };
  expect(pastNpmShim(batch('codex.cmd', 'node_modules\\codex\\bin.js'))).toBe(
    path.join(stage.dir, 'node_modules/codex/bin.js'),
  );
  for (const own of [batch('mine.cmd', 'mine.js'), path.join(stage.dir, 'gone.cmd')])
    expect(pastNpmShim(own)).toBe(own);
});

test("Claude Code's rules name a Windows folder in their own way", ({ stage }) => {
  const request = { cwd: stage.dir, prompt: '', decisions: [], readable: ['C:\\My Shop\\files'] };
  expect(claude.invoke({ name: 'claude' }, request).args).toContain('Read(//c/My Shop/files/**)');
});
