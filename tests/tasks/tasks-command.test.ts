import { describe, expect } from 'vitest';
import { finished } from '../support/project.ts';
import { codes, test } from '../support/test.ts';

describe('finding the board', () => {
  test("a read creates nothing, and the first write makes it at the repo's root", async ({
    project,
  }) => {
    project.write('src/deep/a.js', '');
    const deep = project.at('src/deep');
    expect(await deep.vibe('tasks')).toMatchObject({ tasks: [], total: 0, hiddenChildren: 0 });
    await deep.vibe('tasks', '--next');
    await deep.vibe('tasks', '--add', '--title', 'One', '--dry-run');
    expect(project.exists('.vibe')).toBe(false);
    const id = await deep.add('One', '--file', 'a.js');
    expect(project.exists(`.vibe/tasks/${id}.jsonl`)).toBe(true);
    expect(await project.get(id)).toMatchObject({
      files: ['src/deep/a.js'],
      author: 'dev@example.com',
    });
  });

  test('a board above the repo is never taken, nor the personal one', async ({ sandbox }) => {
    const home = sandbox.folder('home');
    await home.add('Personal', '--global');
    await sandbox.folder('outer').add('Outer');
    expect(await sandbox.repo('outer/inner').all()).toEqual([]);
    expect(await sandbox.folder('home/notes').all()).toEqual([]);
    expect((await home.refused('tasks')).suggestion).toContain('--global');
    expect((await home.vibe('tasks', '--global')).tasks).toMatchObject([{ title: 'Personal' }]);
  });

  test('the personal board is strict', async ({ project }) => {
    const id = await project.add('Personal', '--global');
    const error = await project.refused('tasks', '--edit', id, '--set-status', 'done', '--global');
    expect([error.code, project.exists('.vibe')]).toEqual(['INVALID_TRANSITION', false]);
  });
});

test('every field can be set, and removed again', async ({ project }) => {
  const [parent, other] = [await project.add('Parent'), await project.add('Other')];
  const set = {
    '--description': String.raw`C:\new\table`,
    '--tag': 'ui',
    '--assignee': 'me',
    '--parent': parent.slice(0, 8),
    '--blocked-by': other,
    '--related': other,
    '--url': 'http://localhost/?a=1#b',
    '--selector': '#buy',
    '--file': 'app.js',
    '--workspace': 'shop',
    '--branch': 'fix/buy',
    '--attach': 'app.js',
  };
  const id = await project.add('One', '--unattended', ...Object.entries(set).flat());
  expect((await project.edit(id, '--summary', 'So far')).task).toMatchObject({
    description: String.raw`C:\new\table`,
    tags: ['ui'],
    assignee: 'me',
    parent,
    blockedBy: [other],
    related: [other],
    annotation: { url: 'http://localhost/?a=1#b', selector: '#buy' },
    files: ['app.js'],
    workspace: 'shop',
    branch: 'fix/buy',
    attachments: [{ name: 'app.js', size: 26 }],
    unattended: true,
    summary: 'So far',
  });

  const emptied = 'description assignee parent url selector workspace branch summary'.split(' ');
  const removals = `--remove-tag ui --remove-blocked-by ${other} --remove-related ${other} --remove-file app.js --detach app.js --clear unattended`;
  const { task } = await project.edit(
    id,
    ...emptied.flatMap((name) => [`--${name}`, '']),
    ...removals.split(' '),
  );
  const { task: blank } = await project.vibe('tasks', '--add', '--title', 'One');
  const { createdAt, updatedAt, movedAt, sortKey, activity, activityTotal } = task;
  const own = { id, createdAt, updatedAt, movedAt, sortKey, activity, activityTotal };
  expect(task).toEqual({ ...blank, ...own });
});

test('a list gives the five latest changes, and a task its newest 20 entries', async ({
  project,
}) => {
  const { call } = await project.mcp();
  const ids = [];
  for (let at = 0; at < 7; at += 1)
    ids.push((await call('create_task', { title: `${at}` })).task.id);
  for (let at = 0; at < 24; at += 1) await call('add_comment', { id: ids[0], comment: `${at}` });
  const { tasks, total } = await project.vibe('tasks');
  expect([tasks[0].id, tasks.length, total]).toEqual([ids[0], 5, 7]);
  const { activity } = (await project.vibe('tasks', '--get', ids[0])).task;
  expect([activity.length, activity.at(-1).text]).toEqual([20, '23']);
  expect((await project.get(ids[0])).activity).toHaveLength(25);
});

test('long text comes from stdin as it is, and an agent may be named in the environment', async ({
  project,
}) => {
  const id = await project.add('One');
  const input = 'Line one\r\n\n  $HOME `two` 中文\n';
  await project.run(['tasks', '--edit', id, '--log', '-', '--kind', 'decision'], {
    input,
    env: { VIBE_AGENT: 'me' },
  });
  expect((await project.get(id)).activity.at(-1)).toMatchObject({
    kind: 'decision',
    text: input,
    by: 'me',
    agent: true,
  });
});

test('an attachment never replaces another without a word', async ({ project }) => {
  const [before, after] = [
    project.write('before/shot.png', '1'),
    project.write('after/shot.png', '2'),
  ];
  const id = await project.add('One', '--attach', before);
  expect(
    (await project.refused('tasks', '--edit', id, '--attach', before, '--attach', after)).code,
  ).toBe('E_USAGE');
  expect(codes(await project.edit(id, '--attach', after))).toEqual(['ATTACHMENT_REPLACED']);
});

test('a suggested command finds the same board from where it was suggested', async ({
  project,
  sandbox,
}) => {
  const { next_actions } = await sandbox
    .folder()
    .vibe('tasks', '--add', '--title', 'One', '--project', project.dir);
  expect((await sandbox.folder().vibe(...next_actions[0].split(' ').slice(1))).task.status).toBe(
    'in-progress',
  );
});

test('a question parks a task until it is answered', async ({ project }) => {
  const id = await project.add('One', '--status', 'doing', '--as', 'me');
  const { task } = await project.vibe(
    'ask',
    id,
    'Which?',
    '--option',
    'A',
    '--option',
    'B',
    '--as',
    'me',
  );
  expect(task).toMatchObject({
    status: 'waiting',
    question: { text: 'Which?', options: ['A', 'B'] },
  });
  await project.vibe('answer', id, 'B');
  const { activity } = (await project.vibe('tasks', '--next', '--as', 'me')).task;
  expect(activity.find(({ kind }) => kind === 'answer').text).toBe('B');
});

test('the command that a claim suggests hands the task in', async ({ project }) => {
  project.configure({ autoCommit: true, createBranch: true });
  await project.add('Look into it', '--type', 'research');
  project.write('report.md', '# Findings\n');
  const claimed = await project.vibe('tasks', '--next', '--as', 'me');
  expect(codes(claimed)).toEqual(['RESEARCH_NO_IMPLEMENT']);
  const words = claimed.next_actions[0]
    .replace(/"<.*?>"/g, 'Text')
    .replace(/[<>]/g, '')
    .split(' ');
  expect((await project.vibe(...words.slice(1))).task).toMatchObject({
    status: 'review',
    attachments: [{ name: 'report.md' }],
  });
});

describe('the terminal', () => {
  test('columns line up beside wide characters, and control characters are harmless', async ({
    project,
  }) => {
    await project.add('购物车', '--tag', 'a');
    await project.add('\u001b[2Jx\ny', '--tag', 'b');
    const { stdout } = await project.run(['tasks']);
    expect(stdout.split('\n').map((line) => line.slice(28))).toEqual([
      '\ufffd[2Jx y  #b',
      '购物车   #a',
      '',
    ]);
  });

  test('a closed pipe is no failure', async ({ project }) => {
    await project.add('One');
    const child = project.spawn(['tasks']);
    child.stdout.destroy();
    expect(await finished(child)).toMatchObject({ code: 0, stderr: '' });
  });

  test("every command's help has examples", async ({ project }) => {
    const { help } = await project.vibe('--help');
    const names = [
      ...help
        .split('Commands:')[1]
        .split('\n\n')[0]
        .matchAll(/^ {2}(\w+)/gm),
    ].map(([, name]) => name);
    expect(names).toContain('tasks');
    for (const name of names.filter((one) => one !== 'help')) {
      expect((await project.vibe(name, '--help')).help).toContain(`Examples:\n  vibe ${name}`);
    }
  });
});

test('telemetry is off until it is enabled, and then holds no task content', async ({
  project,
  sandbox,
}) => {
  await project.add('Before');
  expect(await project.vibe('telemetry')).toMatchObject({ enabled: false, commands: {} });
  expect(sandbox.folder('home').exists('.vibe')).toBe(false);
  await project.vibe('telemetry', '--enable');
  const id = await project.add('Secret');
  // A take-over changes no status, and is no move.
  for (const agent of ['one', 'two'])
    await project.edit(id, '--set-status', 'in-progress', '--take-over', '--as', agent);
  await project.edit(id, '--set-status', 'done', '--comment', 'Secret');
  await project.vibe('telemetry', '--disable');
  await project.add('After');
  const { commands, moves, file } = await project.vibe('telemetry');
  expect([commands['tasks --add'], moves]).toEqual([
    1,
    { 'todo -> in-progress': 1, 'in-progress -> done': 1 },
  ]);
  expect(sandbox.folder('home').read('.vibe/telemetry.log')).not.toMatch(
    new RegExp(`Secret|${id}`),
  );
  expect(file).toContain('telemetry.log');
});
