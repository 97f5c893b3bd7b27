import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { startReceiver } from '../../packages/notify/testing/receiver.ts';
import { asked, eventually, withDingTalk } from '../support/night.ts';
import { Scripted } from '../support/scripted.ts';
import { codes, test } from '../support/test.ts';

test('only a clear reply from a listed sender answers, and only once', async ({ project }) => {
  const chat = await withDingTalk(project);
  const [colour, size] = [
    await asked(project, 'colour', 'Red', 'Blue'),
    await asked(project, 'size'),
  ];
  expect(colour.sentTo).toEqual(['dingtalk-app']);
  const server = await project.serve();
  const untouched = project.snapshot();

  const stranger = await chat.reply(`${colour.id} 1`, { sender: 'stranger' });
  expect(stranger).toMatch(/not listed.*Your user id is stranger/);
  expect(stranger).not.toMatch(new RegExp(`colour|${colour.id.slice(0, 6)}`));
  expect(await chat.reply(`${colour.id} 1`, { sender: null })).toContain('not listed');
  expect(await chat.reply('1')).toMatch(/More than one question is open[^]*colour[^]*size/);
  expect(await chat.reply('#zzzzzz 1')).toContain('No task has the id zzzzzz');
  expect(await chat.reply(`${colour.id} 7`)).toContain('no option 7');
  expect(await chat.reply(null)).toContain('Only text');
  expect(project.snapshot()).toEqual(untouched);

  expect(await chat.reply(`${size.id.slice(0, 6)} Large`, { msgId: 'once' })).toContain('Answered');
  expect(await project.get(size.id)).toMatchObject({ status: 'todo', question: null });
  expect(await chat.reply(`${size.id.slice(0, 6)} Small`)).toContain('has been settled');
  // Meant for the question that came last, so it must not settle the one that is left.
  expect(await chat.reply('1')).toContain('last question here has been settled');

  // The task asks again, and another process is given the first reply again.
  await project.edit(size.id, '--set-status', 'in-progress');
  await project.vibe('ask', size.id, 'And the weight?');
  await project.serve();
  await server.stop();
  await eventually(async () => (await project.vibe('notify')).channels[0].listening).toBe(true);
  await chat.mock.say({ text: `${size.id.slice(0, 6)} Large`, sender: 'owner', msgId: 'once' });
  expect(await chat.reply('Hello')).toMatch(/^Nothing was changed. More than one/);
  const answers = (await project.get(size.id)).activity.filter(({ kind }) => kind === 'answer');
  expect(answers).toMatchObject([{ text: 'Large', by: 'owner (DingTalk)' }]);
});

test('vibe wait hears the reply itself, over a connection that was dropped, and gives the claim back', async ({
  project,
}) => {
  const chat = await withDingTalk(project);
  const { id } = await asked(project, 'colour', 'Red', 'Blue');
  expect(await project.vibe('wait', id, '--timeout', '0')).toMatchObject({
    answered: false,
    timedOut: true,
    task: { status: 'waiting' },
  });
  const waiting = project.vibe('wait', id, '--as', 'me');
  await eventually(() => chat.mock.connections).toBe(1);
  chat.mock.drop();
  await eventually(
    () => chat.mock.requests.filter(({ url }) => url.pathname.endsWith('/connections/open')).length,
  ).toBeGreaterThan(1);
  await eventually(() => chat.mock.connections).toBe(1);
  await chat.mock.say({ text: '2', sender: 'owner' });
  expect(await waiting).toMatchObject({
    answer: 'Blue',
    task: { status: 'in-progress', claim: { by: 'me' } },
  });
  await eventually(() => chat.mock.messages.at(-1).text).toContain('Answered');
});

test('wait_for_decision is called again while pending, and tells of a claim that was lost', async ({
  project,
}) => {
  const { call } = await project.mcp();
  const id = await project.add('Port it');
  expect((await call('wait_for_decision', { id })).error.code).toBe('INVALID_TRANSITION');
  await call('claim_next_task');
  expect((await call('request_decision', { id, question: 'Which?' })).sentTo).toEqual([]);
  expect(await call('wait_for_decision', { id, patienceSec: 0 })).toEqual({
    ok: true,
    pending: true,
    timeoutSec: 600,
  });
  expect(await call('wait_for_decision', { id, timeoutSec: 0.1 })).toMatchObject({
    ok: true,
    timedOut: true,
  });
  const waiting = call('wait_for_decision', { id });
  await project.vibe('answer', id, 'The first');
  expect(await waiting).toMatchObject({ answer: 'The first', task: { status: 'in-progress' } });

  await call('request_decision', { id, question: 'And now?' });
  await project.vibe('answer', id, 'The second');
  await project.vibe('tasks', '--next', '--as', 'other');
  const late = await call('wait_for_decision', { id });
  expect([late.answer, late.task.claim.by, codes(late)]).toEqual([
    'The second',
    'other',
    ['CLAIM_LOST'],
  ]);
});

test('a question that HTTP 200 refused is kept, shown as undelivered, and sent when it can be', async ({
  project,
}) => {
  const { mock } = await withDingTalk(project);
  await project.vibe('notify', 'remove', 'dingtalk-app');
  await project.vibe(
    'notify',
    'add',
    'dingtalk',
    '--url',
    mock.robot.url,
    '--secret',
    mock.robot.secret,
  );
  mock.failWith(-1);
  const result = await asked(project, 'colour');
  expect([result.task.status, result.sentTo, codes(result)]).toEqual([
    'waiting',
    [],
    ['NOT_DELIVERED'],
  ]);
  expect((await project.vibe('brief')).text).toContain('have not reached chat: 1');
  const server = await project.serve();
  const undelivered = async () => (await server.call('GET', '/api/chat')).undelivered;
  expect(await undelivered()).toEqual([
    { taskId: result.id, channel: 'dingtalk', problem: expect.stringContaining('-1') },
  ]);
  mock.failWith(null);
  await eventually(undelivered).toEqual([]);
  expect(mock.messages).toEqual([{ via: 'robot', text: expect.stringContaining('About colour?') }]);
});

test('every kind of channel gets the test and the question, and no secret shows anywhere', async ({
  sandbox,
  project,
}) => {
  const { mock, flags } = await withDingTalk(project);
  const hooks = await startReceiver(({ url }, response) =>
    response.writeHead(url.pathname.startsWith('/gone') ? 404 : 200).end(url.href),
  );
  sandbox.cleanups.unshift(hooks.close);
  const secrets = [
    mock.app.clientSecret,
    mock.robot.secret,
    new URL(mock.robot.url).search.split('=')[1],
    'hush-path',
    'hush-key',
  ];
  const said = [];
  const run = async (args, input) =>
    said[said.push(await project.run(args, { input, env: { VIBE_DEBUG: '1' } })) - 1];
  await run(
    ['notify', 'add', 'dingtalk', '--url', mock.robot.url, '--secret', '-'],
    `${mock.robot.secret}\r\n`,
  );
  // A flag that every command takes is no part of the channel.
  await run(['notify', 'add', 'slack', '--url', `${hooks.origin}/hush-path`, '--offline']);
  await run([
    'notify',
    'add',
    'webhook',
    '--url',
    `${hooks.origin}/signed`,
    '--secret',
    'hush-key',
  ]);
  expect((await run(['doctor', '--send-test'])).stdout).toContain(
    'reached dingtalk-app, dingtalk, slack, webhook',
  );
  const { id, sentTo } = await asked(project, 'colour');
  expect(sentTo).toHaveLength(4);
  expect(
    JSON.parse(hooks.requests.findLast(({ headers }) => headers['webhook-signature']).body),
  ).toMatchObject({ kind: 'question', data: { taskId: id } });

  await run(['notify', 'add', 'slack', '--url', `${hooks.origin}/gone/hush-path`]);
  await run(['notify', 'add', 'dingtalk', '--url', mock.robot.url, '--secret', 'hush-key']);
  expect(await run(['doctor', '--send-test'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/slack: .*404.*dingtalk: .*310000/),
  });
  expect((await run(['notify', 'add', 'slack', '--url', 'hush-path'])).code).toBe(2);
  expect(
    (await run(['notify', 'add', 'slack', '--url', hooks.origin, '--secret', 'hush-key'])).code,
  ).toBe(2);
  expect(
    (await run(['notify', 'add', 'slack', '--url', hooks.origin, '--as', 'me'])).stderr,
  ).toContain('HUMAN_REQUIRED');
  expect(
    (await sandbox.repo('other').refused('notify', 'add', 'dingtalk-app', ...flags)).message,
  ).toContain('Another channel has this');
  const server = await project.serve();
  for (const route of ['chat', 'project', 'schedule', 'brief', 'inbox', `tasks/${id}`])
    said.push(await server.call('GET', `/api/${route}`));
  said.push(await run(['notify']), await server.stop());

  const inRepo = fs
    .readdirSync(project.dir, { recursive: true })
    .filter((file) => fs.statSync(project.path(file)).isFile());
  const everything = JSON.stringify(said) + inRepo.map((file) => project.read(file)).join();
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  expect(fs.statSync(path.join(sandbox.env.HOME, '.vibe/private')).mode & 0o077).toBe(0);
});

test('a flood of questions stays under the rate that would block the robot', async ({
  project,
}) => {
  const server = await project.serve();
  for (let count = 0; count < 17; count += 1) {
    const { task } = await server.call('POST', '/api/tasks', {
      title: 'One more',
      status: 'in-progress',
    });
    await server.call('POST', `/api/tasks/${task.id}/decision`, { question: 'Which?' });
  }
  const chat = await withDingTalk(project);
  await eventually(async () => (await server.call('GET', '/api/chat')).undelivered).toHaveLength(2);
  expect(chat.sent()).toHaveLength(15);
});

test('an approval comes with the documents to be judged, and a reply rejects or approves', async ({
  project,
}) => {
  const long = `# 需求\n\n${'导出订单。'.repeat(2000)}`;
  const agent = new Scripted(project, {
    prd: { document: long },
    design: { document: '# One route' },
  });
  const step = (name, next) =>
    `  ${name}: { prompt: Write., writes: ${name}.md, pass_to: ${next} }`;
  const gate =
    '  sign-off: { kind: approval, reads: [prd.md, design.md], pass_to: done, fail_to: design }';
  project.write(
    '.vibe/workflows/papers.yaml',
    [
      'name: papers',
      'roles:',
      step('prd', 'design'),
      step('design', 'sign-off'),
      'gates:',
      gate,
      'flow: { start: prd }',
    ].join('\n'),
  );
  project.configure({ ...agent.config, checks: {} });
  project.commit('Drop the checks');
  const chat = await withDingTalk(project);
  const running = project.vibe('run', 'papers', 'Export orders', '--wait');
  await eventually(() => chat.sent()).toHaveLength(1);
  expect(chat.sent()[0]).toMatch(
    /=== prd.md ===\n# 需求[^]*only its start[^]*=== design.md ===\n# One route\n\n1. Approve\n2. Reject/,
  );
  expect(await chat.reply('Two routes, please')).toContain('counts as a rejection');
  await eventually(() => chat.sent()).toHaveLength(2);
  expect(agent.turns.at(-1)).toMatchObject({
    role: 'design',
    prompt: expect.stringContaining('Two routes, please'),
  });
  await chat.mock.say({ text: '同意', sender: 'owner' });
  expect((await running).task.status).toBe('review');
});
