// Every name in the record is still offered. What the record does not name is free to change.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { finished, ROOT } from '../../support/project.ts';
import { test } from '../../support/test.ts';
import {
  offeredAnswers,
  offeredCommands,
  offeredNames,
  offeredRoutes,
  offeredTools,
  type Offered,
} from './offered.ts';

const RECORD = path.join(import.meta.dirname, '../recorded');

/** Holds what is offered to a file of the record, whose lines are `subject: name name …`. */
function expectKept(file: string, offered: Offered) {
  const lines = fs.readFileSync(path.join(RECORD, file), 'utf8').split(/\r?\n/);
  const gone = lines
    .filter((line) => line && !line.startsWith('#'))
    .flatMap((line) => {
      const [subject, names = ''] = line.split(': ');
      if (!offered[subject]) return [subject];
      return names
        .split(' ')
        .filter((name) => name && !offered[subject].includes(name))
        .map((name) => `${subject}: ${name}`);
    });
  expect(gone, 'These documented names are gone. See docs/develop/compatibility.md').toEqual([]);
}

test('documented exports, settings and fields are kept', async () => {
  const tsc = path.join(ROOT, 'node_modules/typescript/bin/tsc');
  const result = await finished(spawn(process.execPath, [tsc, '-p', RECORD]));
  expect(result, 'See docs/develop/compatibility.md').toMatchObject({ code: 0, stdout: '' });
});

test('documented commands and flags are kept', () => expectKept('commands.txt', offeredCommands()));

test('documented MCP tools and inputs are kept', () => expectKept('tools.txt', offeredTools()));

test('documented routes and inputs are kept', async ({ sandbox }) =>
  expectKept('routes.txt', await offeredRoutes(sandbox)));

test('documented codes and other names are kept', () => expectKept('names.txt', offeredNames()));

test('documented answers that a surface shapes are kept', async ({ project }) =>
  expectKept('answers.txt', await offeredAnswers(project)));
