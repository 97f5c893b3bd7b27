import * as z from 'zod/mini';
import { SendFailure, type DingTalkApp } from '../channel.ts';
import { callWithToken } from './dingtalk-api.ts';
import { permanentFailure, SLOW_DOWN_MS } from './failures.ts';
import { fit, type MessageText } from './fit.ts';

const PARAM_BYTES = 15_000;

const sentSchema = z.object({
  processQueryKey: z.nullish(z.string()),
  invalidStaffIdList: z.nullish(z.array(z.string())),
  flowControlledStaffIdList: z.nullish(z.array(z.string())),
});

/** Posts in the app's group or, if it has none, to each of its senders. Reaching one is enough. */
export async function sendAsApp(
  app: DingTalkApp,
  message: MessageText,
  signal: AbortSignal,
): Promise<void> {
  const { conversationId, senders } = app;
  if (!conversationId && senders.length === 0)
    throw permanentFailure(
      'The channel has nobody to send to. Give it senders or a conversationId.',
    );
  const path = `/v1.0/robot/${conversationId ? 'groupMessages/send' : 'oToMessages/batchSend'}`;
  const body = {
    robotCode: app.robotCode ?? app.clientId,
    msgKey: 'sampleText',
    msgParam: fit(message, PARAM_BYTES, (content) => JSON.stringify({ content })),
    ...(conversationId ? { openConversationId: conversationId } : { userIds: senders }),
  };
  const sent = await callWithToken(app, { path, body, schema: sentSchema }, signal);
  const throttled = sent.flowControlledStaffIdList ?? [];
  const missed = new Set([...throttled, ...(sent.invalidStaffIdList ?? [])]);
  if (!conversationId && senders.every((id) => missed.has(id)))
    throw throttled.length > 0
      ? new SendFailure(
          'DingTalk reached nobody, as they have had too many messages. Wait, or send fewer.',
          SLOW_DOWN_MS,
        )
      : permanentFailure(
          'DingTalk knows none of the senders. Give the user ids of people who can see the app.',
        );
  if (!sent.processQueryKey)
    throw new SendFailure(
      "DingTalk did not confirm the message. Check the channel's apiUrl, and any proxy on the way.",
    );
}
