// What programs rely on may only grow. `pnpm promises:record` runs this file, and records additions.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { test } from '../../test.ts';
import { readAnswers } from './answers.ts';
import { readCommands } from './commands.ts';
import { LIBRARIES, readLibraries } from './libraries.ts';
import { readNames } from './names.ts';
import { additionsTo, breaksOf, formatRecord, grown, parseRecord } from './record.ts';
import { readRoutes, readTools } from './routes.ts';

const BROKEN =
  'A program written against a release would break. Keep the old form beside the new one';
const NEW = 'These are new. If they are meant to stay for good, run pnpm promises:record';

const fileOf = (name) => path.join(import.meta.dirname, '../recorded', `${name}.txt`);
const textOf = (name) => fs.readFileSync(fileOf(name), 'utf8');

function expectKept(name, entries) {
  let recorded = parseRecord(textOf(name));
  const breaks = breaksOf(recorded, entries);
  expect.soft(breaks, BROKEN).toEqual([]);
  if (breaks.length > 0) return;
  if (import.meta.env.MODE === 'record') {
    recorded = grown(recorded, entries);
    fs.writeFileSync(fileOf(name), formatRecord(recorded));
  }
  expect.soft(additionsTo(recorded, entries), NEW).toEqual([]);
}

test('exports, with their arguments and results, notice codes and settings are kept', () => {
  const names = [...LIBRARIES, 'served'];
  const entries = readLibraries(parseRecord(names.map(textOf).join('')));
  for (const name of names) expectKept(name, entries[name]);
});

test('commands and flags are kept', () => expectKept('commands', readCommands()));

test('MCP tools and their inputs are kept', async ({ project }) =>
  expectKept('tools', await readTools(project)));

test('routes and their inputs are kept', async ({ sandbox }) =>
  expectKept('routes', await readRoutes(sandbox)));

test('refusal codes and other names are kept', () => expectKept('names', readNames()));

test('the fields of the answers that a surface shapes are kept', async ({ project }) =>
  expectKept('answers', await readAnswers(project)));
