import { messageOf, type Asking } from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { StoreCall } from '../../calls/store-call.ts';
import type { ChatStatus } from '../../chat.ts';
import { operation } from '../../operation.ts';

/** Sends task `id`'s newly saved question to chat. Returns the names of the channels that it reached. */
export async function sendQuestion(id: string, call: StoreCall): Promise<string[]> {
  const warn = (why: string): void =>
    call.notify({
      code: 'NOT_DELIVERED',
      message: `The question is saved, and will be sent again. ${why}`,
    });
  try {
    const { channels = [], undelivered = [] } =
      (await (await call.services?.chat())?.deliver()) ?? {};
    const failures = undelivered.filter(({ taskId }) => taskId === id);
    for (const { channel, problem } of failures)
      warn(`${channel}: ${problem ?? 'It is waiting its turn.'}`);
    return channels
      .map(({ name }) => name)
      .filter((name) => !failures.some(({ channel }) => channel === name));
  } catch (error) {
    warn(messageOf(error));
    return [];
  }
}

/** The board's chat channels, and the questions that have not reached one. */
export async function chatStatusOf(call: StoreCall): Promise<ChatStatus> {
  return (await (await call.services?.chat())?.status()) ?? { channels: [], undelivered: [] };
}

/** Gets the status of the board's chat channels. */
export const getChat = operation({
  description: 'List the chat channels, and the questions that have not reached one.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({}),
  run: (_input, call) => chatStatusOf(call),
});

/** Lists the open questions, which chat sends to people. */
export const listQuestions = operation({
  description: 'List the open questions, the most urgent first.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({}),
  run: (_input, call) =>
    call.read(async (view) => {
      const waiting = await view.find({ status: 'waiting', order: 'urgency' });
      const questions = waiting.map(({ id, title, workspace, question, movedAt }): Asking => ({
        workspace,
        id,
        title,
        question,
        movedAt,
      }));
      return { questions };
    }),
});
