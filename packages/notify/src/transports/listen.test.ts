import { getEventListeners } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startDingTalk } from '../../testing/dingtalk-mock.ts';
import { CHAT_TOPIC } from '../../testing/dingtalk-mock-api.ts';
import { startReceiver } from '../../testing/receiver.ts';
import { forTest } from '../../testing/sending.ts';
import { listen } from './index.ts';

const HELLO = { text: 'hello', sender: 'owner' };
const soon = (read) => expect.poll(read, { interval: 5, timeout: 20_000 });

async function listening({ onReply = async () => {}, ...settings } = {}) {
  const mock = await forTest(startDingTalk());
  const heard = { replies: [], states: [], faults: [] };
  const handlers = {
    onReply: (reply) => (heard.replies.push(reply), onReply(reply)),
    onState: (problem) => heard.states.push(problem),
    onFault: (problem) => heard.faults.push(problem),
  };
  const app = { kind: 'dingtalk-app', ...mock.app, senders: ['other'], ...settings };
  const ending = new AbortController();
  const done = listen(app, handlers, ending.signal, { pingMs: 60_000, retryMs: 5 });
  const stop = () => (ending.abort(), done);
  onTestFinished(stop);
  return { mock, stop, signal: ending.signal, ...heard };
}

test('hands over a reply, and writes the response in its chat', async () => {
  const { mock, replies, states } = await listening({ onReply: async () => 'Noted' });
  await mock.say({ text: ' yes ', sender: 'owner', msgId: 'm1', senderNick: 'Owner' });
  await soon(() => mock.messages).toEqual([{ via: 'session', text: 'Noted' }]);
  expect(replies).toEqual([
    { id: 'm1', at: expect.any(Number), sender: 'owner', senderName: 'Owner', text: 'yes' },
  ]);
  expect(states).toEqual([null]);
});

test('reads rich text, pictures and outsiders', async () => {
  const { mock, replies } = await listening();
  const richText = [{ text: 'use ' }, { type: 'picture' }, { text: 'this' }];
  await mock.say({ text: null, sender: 'owner', msgtype: 'richText', content: { richText } });
  await mock.say({ text: null, sender: null, createAt: 1234 });
  expect(replies).toMatchObject([{ text: 'use this' }, { text: null, sender: null, at: 1234 }]);
});

test('acks at once, hands over one at a time, and finishes them before it ends', async () => {
  let fail;
  const held = new Promise((_, reject) => (fail = reject));
  const { mock, replies, faults, stop } = await listening({
    onReply: async ({ text }) => (text === '1' ? held : undefined),
  });
  for (const text of ['1', '2', '3']) await mock.say({ text, sender: 'owner' });
  let ended = false;
  const stopped = stop().then(() => (ended = true));
  await soon(() => mock.connections).toBe(0);
  expect([replies.length, ended]).toEqual([1, false]);
  fail(new Error('No disk'));
  await stopped;
  expect(replies.map(({ text }) => text)).toEqual(['1', '2', '3']);
  expect(faults).toEqual(['No disk']);
});

test("falls back to the app's calls when the chat's URL is old, foreign or refused", async () => {
  const foreign = await forTest(startReceiver());
  const { mock } = await listening({ onReply: async () => 'Noted', conversationId: 'usual' });
  await mock.say({ ...HELLO, sessionWebhookExpiredTime: 1 });
  await mock.say({ ...HELLO, sessionWebhook: foreign.origin });
  const sessionWebhook = `${mock.app.apiUrl}/robot/sendBySession?session=gone`;
  await mock.say({ ...HELLO, sessionWebhook, conversationType: '2', conversationId: 'asked-in' });
  await soon(() => mock.messages.map(({ via }) => via)).toEqual(['people', 'people', 'group']);
  const sent = mock.requests.filter(({ url }) => url.pathname.startsWith('/v1.0/robot'));
  expect(sent.map(({ body }) => JSON.parse(body))).toMatchObject([
    { userIds: ['owner'] },
    { userIds: ['owner'] },
    { openConversationId: 'asked-in' },
  ]);
  expect(foreign.requests).toEqual([]);
});

test('says when a response can not be written', async () => {
  const { mock, faults } = await listening({ onReply: async () => 'Noted' });
  mock.failWith(410100);
  await mock.say(HELLO);
  await soon(() => faults).toEqual([expect.stringMatching(/too fast/)]);
});

test('reports a spent quota until a whole message comes', async () => {
  const { mock, replies, states } = await listening();
  await mock.say({ text: null, sender: 'owner', errorCode: 20001 });
  await mock.say(HELLO);
  expect(states).toEqual([null, expect.stringMatching(/quota/), null]);
  expect(replies).toHaveLength(1);
});

test('answers pings and unknown topics, and survives malformed frames', async () => {
  const { mock, replies, states } = await listening();
  for (const text of ['{', 'null', '{"type":"CALLBACK"}']) await mock.stream.write(text);
  for (const data of [null, 'text', {}]) await mock.stream.push('CALLBACK', CHAT_TOPIC, data);
  expect(await mock.stream.push('EVENT', 'other', {})).toMatchObject({ code: 404 });
  expect(await mock.stream.push('SYSTEM', 'ping', { opaque: 'o' })).toMatchObject({
    code: 200,
    data: '{"opaque":"o"}',
  });
  expect([replies, states]).toEqual([[], [null]]);
});

test.each([
  ['a dropped socket', (mock) => mock.drop(), /broke|failed/],
  ['a huge frame', (mock) => mock.stream.write('x'.repeat(2 ** 20 + 1)), /MESSAGE_LENGTH/],
])('reconnects after %s', async (_, upset, cause) => {
  const { mock, replies, states } = await listening();
  await mock.say(HELLO);
  await upset(mock);
  await soon(() => states).toEqual([null, expect.stringMatching(cause), null]);
  await mock.say(HELLO);
  expect(replies).toHaveLength(2);
});

test('reconnects when asked to, and calls that no problem', async () => {
  const { mock, replies, states } = await listening();
  await mock.say(HELLO);
  mock.disconnect();
  await mock.say(HELLO);
  expect([replies.length, states]).toEqual([2, [null]]);
  await soon(() => mock.connections).toBe(1);
});

test('keeps a socket that answers its pings, and replaces one that has gone silent', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { mock, states } = await listening();
  await mock.say(HELLO);
  for (let round = 0; round < 3; round++) {
    vi.advanceTimersByTime(60_000);
    await mock.stream.pinged();
  }
  expect(states).toEqual([null]);
  mock.stream.freeze();
  vi.advanceTimersByTime(120_000);
  await mock.say(HELLO);
  expect(states).toEqual([null, expect.stringMatching(/stopped answering/), null]);
});

test('names wrong credentials, and can be stopped while it waits to retry', async () => {
  const { states, stop } = await listening({ clientSecret: 'hush' });
  await soon(() => states).toEqual([expect.stringMatching(/refused the client id/)]);
  await stop();
});

test('leaves no timer, listener or socket', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { mock, stop, signal } = await listening();
  await mock.say(HELLO);
  expect(vi.getTimerCount()).toBe(1);
  await stop();
  expect(vi.getTimerCount()).toBe(0);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
  await soon(() => mock.connections).toBe(0);
});
