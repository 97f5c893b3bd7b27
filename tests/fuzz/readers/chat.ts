import assert from 'node:assert/strict';
import { approves, givesUp, questionId, readReply } from '../../../packages/core/src/internal.ts';
import { parseChatMessage, replyOf } from '../../../packages/notify/src/transports/chat-message.ts';
import { apart } from '../samples.ts';

const movedAt = '2025-05-01T10:00:00.000Z';
const asking = (id, options) => ({
  id,
  title: 'A',
  movedAt,
  question: { text: 'Which?', options },
});
const OPEN = [asking('4k7mxbqrst', ['Red', 'Blue']), asking('wxyzabcdef', [])];

const frame = (content) =>
  JSON.stringify({
    msgId: 'm1',
    createAt: Date.parse(movedAt),
    senderStaffId: 'u1',
    senderNick: 'Dev',
    conversationType: '1',
    ...content,
  });

const TEXTS = [
  '#4k7mxb: option 2.',
  '4k7m xb 第二个',
  '1, 2',
  '2️⃣',
  'wxyzab用绿色',
  'approved: yes!',
];

/** A chat service's message, and its text as the answer to one open question or to two. */
export const chat = {
  samples: apart({
    'text.json': frame({ msgtype: 'text', text: { content: '4k7m 1' } }),
    'rich.json': frame({ msgtype: 'richText', content: { richText: [{ text: '2' }, {}] } }),
    ...Object.fromEntries(TEXTS.map((text, at) => [`${at}.txt`, text])),
  }),
  read({ name, text: given }) {
    const data = name.endsWith('.txt')
      ? frame({ msgtype: 'text', text: { content: given } })
      : given;
    const { text, at } = replyOf(parseChatMessage(data) ?? {}) ?? {};
    const known = { lastAsked: questionId(OPEN[0]), namesTask: false };
    return (text ? [OPEN.slice(0, 1), OPEN] : []).map((open) => ({
      ...readReply(text, at, { ...known, open }),
      means: [approves(text), givesUp(text)],
    }));
  },
  accepts: (readings) => readings.some(({ answer }) => answer),
  use(readings) {
    for (const { problem, task, answer } of readings)
      assert(problem || (OPEN.includes(task) && answer.trim()));
  },
};
