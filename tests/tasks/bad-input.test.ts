import fs from 'node:fs';
import { expect } from 'vitest';
import { test } from '../support/test.ts';

const ID = 'abc0000000';
const add = (...flags) => ['tasks', '--add', '--title', 'New', ...flags];
const edit = (...flags) => ['tasks', '--edit', ID, ...flags];

function twoTasks(project) {
  const event = { type: 'created', at: '2026-01-05T09:00:00Z', by: 'dev', clock: 1, id: 'e' };
  for (const id of [ID, 'abd0000000']) {
    project.write(
      `.vibe/tasks/${id}.jsonl`,
      `${JSON.stringify({ ...event, set: { title: id } })}\n`,
    );
  }
}

test.for([
  ['an unknown flag', ['tasks', '--stauts', 'todo'], 'E_USAGE', /--stauts/, /--status/],
  ['an unknown command', ['taks'], 'E_USAGE', /taks/, /tasks/],
  ['a stray word', ['tasks', 'list'], 'E_USAGE', /argument/, /--help/],
  ['a bad status', edit('--set-status', 'finished'), 'E_USAGE', /"finished"/, /in-progress/],
  ['a bad limit', ['tasks', '--limit', 'ten'], 'E_USAGE', /"ten"/, /whole number/],
  ['a lease with no unit', ['tasks', '--next', '--lease', '30'], 'E_USAGE', /"30"/, /30m/],
  [
    'an ambiguous prefix',
    ['tasks', '--edit', 'ab', '--title', 'x'],
    'TASK_AMBIGUOUS',
    /abc0.*abd0/,
    /more of the id/,
  ],
  [
    'a path for an id',
    ['tasks', '--get', '../config'],
    'TASK_NOT_FOUND',
    /\.\.\/config/,
    /--search/,
  ],
  ['an empty title', ['tasks', '--add', '--title', ' '], 'E_USAGE', /title is empty/, /--title/],
  ['an emptied title', edit('--title', ''), 'E_USAGE', /title is empty/, /--title/],
  ['no title', ['tasks', '--add'], 'E_USAGE', /title/, /--title/],
  ['a flag with no value', ['tasks', '--add', '--title'], 'E_USAGE', /--title/, /after it/],
  ['a flag given twice', add('--title', 'Again'), 'E_USAGE', /twice/, /once/],
  ['two modes', add('--next'), 'E_USAGE', /--next and --add/, /one command/],
  ['a flag of another mode', ['tasks', '--comment', 'Hi'], 'E_USAGE', /--comment/, /--edit/],
  [
    'a report with no review',
    edit('--report-file', 'app.js'),
    'E_USAGE',
    /--report-file/,
    /leave it out/,
  ],
  ['an edit of nothing', edit(), 'E_USAGE', /nothing/, /--set-status/],
  ['a path outside the project', add('--file', '../secret'), 'E_USAGE', /outside/, /--file/],
  [
    'a file that is not there',
    edit('--comment', 'Hi', '--attach', 'no.png'),
    'E_NOT_FOUND',
    /no\.png/,
    /--attach/,
  ],
  [
    'a project that is not there',
    add('--project', 'nowhere'),
    'E_NOT_FOUND',
    /nowhere/,
    /--project/,
  ],
  ['two boards', add('--project', '.', '--global'), 'E_USAGE', /--global/, /one of them/],
  ['a link to itself', edit('--blocked-by', ID), 'LINK_CYCLE', /itself/, /--blocked-by/],
])(
  '%s gets its code and a remedy, and changes nothing',
  async ([, args, code, cause, remedy], { project }) => {
    twoTasks(project);
    const files = project.snapshot();
    const error = await project.refused(...[args].flat());
    expect(error).toEqual({
      code,
      retryable: false,
      message: expect.stringMatching(cause),
      suggestion: expect.stringMatching(remedy),
    });
    expect(project.snapshot()).toEqual(files);
  },
);

test.for([
  ['{"autoCommit": tru}', 'E_USAGE'],
  ['{"format": 2}', 'E_FORMAT_NEWER'],
  [Buffer.from('\ufeff{}', 'utf16le'), 'E_USAGE'],
])('the config %s stops every command, and is named', async ([config, code], { project }) => {
  twoTasks(project);
  project.write('.vibe/config.json', config);
  const files = project.snapshot();
  for (const args of [
    ['tasks'],
    add(),
    ['init'],
    ['sync'],
    ['doctor', '--fix'],
    ['kanban'],
    ['mcp', '--project', '.'],
  ]) {
    expect(await project.refused(...args)).toMatchObject({
      code,
      message: expect.stringContaining('config.json'),
    });
  }
  expect(project.snapshot()).toEqual(files);
});

test('a config with a BOM and CRLF reads like a clean one', async ({ project }) => {
  project.write('.vibe/config.json', '\ufeff{\r\n  "flow": "Strict"\r\n}\r\n');
  expect((await project.refused(...add('--status', 'done'))).code).toBe('INVALID_TRANSITION');
});

test('input past a limit is refused, and does not even make the board', async ({ project }) => {
  const input = 'é'.repeat(2 ** 19 + 1);
  expect((await project.run(add('--description', '-'), { input })).stderr).toMatch(/^E_TOO_LARGE/);
  fs.truncateSync(project.write('big.bin', ''), 50 * 2 ** 20 + 1);
  expect((await project.refused(...add('--attach', 'big.bin'))).code).toBe('E_TOO_LARGE');
  expect(project.exists('.vibe')).toBe(false);
});

test('input just at each limit is taken, and reads back whole', async ({ project }) => {
  const [title, description] = ['😀'.repeat(500), 'é'.repeat(2 ** 19)];
  const tags = Array.from({ length: 100 }, (_, at) => `t${at}`);
  const flags = ['--title', title, '--description', '-', ...tags.flatMap((tag) => ['--tag', tag])];
  const { stdout } = await project.run(['tasks', '--add', ...flags, '--json'], {
    input: description,
  });
  expect(await project.get(JSON.parse(stdout).task.id)).toMatchObject({ title, description, tags });

  const workflow = 'name: a\nroles: { a: { prompt: Work, pass_to: done } }\nflow: { start: a }\n';
  project.write('.vibe/workflows/a.yaml', workflow.padEnd(2 ** 20, '#'));
  expect((await project.vibe('workflow', 'validate', 'a')).text).toHaveLength(2 ** 20);
});

test('a message over the limit is refused over stdio, and the connection goes on', async ({
  project,
}) => {
  const { call } = await project.mcp();
  const description = 'x'.repeat(150 * 2 ** 20);
  expect((await call('create_task', { title: 'Big', description })).error.code).toBe('E_TOO_LARGE');
  expect((await call('list_tasks')).tasks).toEqual([]);
});

test('without --json an error is a line of cause and a line of remedy', async ({ project }) => {
  const { code, stdout, stderr } = await project.run(['tasks', '--type', 'chore']);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^E_USAGE "chore" is not a task type\.\nGive --type .*Research\.\n$/);
});
