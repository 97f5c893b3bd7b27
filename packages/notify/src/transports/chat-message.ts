import * as z from 'zod/mini';
import type { Reply } from '../channel.ts';
import { parseJson } from './parse-json.ts';

const QUOTA_CODE = 20001;

// A field of an unforeseen shape must not lose the whole message, which is not sent again.
const lenient = <T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> =>
  z.catch(z.optional(schema), undefined);
const optionalString = lenient(z.string());
const optionalNumber = lenient(z.coerce.number());

const chatMessageSchema = z.object({
  msgId: optionalString,
  createAt: optionalNumber,
  msgtype: optionalString,
  text: lenient(z.object({ content: optionalString })),
  content: lenient(z.object({ richText: z.array(z.object({ text: optionalString })) })),
  senderStaffId: optionalString,
  senderNick: optionalString,
  conversationId: optionalString,
  conversationType: optionalNumber,
  robotCode: optionalString,
  sessionWebhook: optionalString,
  sessionWebhookExpiredTime: optionalNumber,
  errorCode: optionalNumber,
});

/** What Stream mode pushes when someone writes to the robot. */
export type ChatMessage = z.infer<typeof chatMessageSchema>;

/** Reads a frame's data. Undefined if it is not a JSON object. */
export function parseChatMessage(data: string): ChatMessage | undefined {
  return parseJson(chatMessageSchema, data);
}

/** Whether DingTalk left out the text because the organisation has used up its quota. */
export function isOverQuota(message: ChatMessage): boolean {
  return message.errorCode === QUOTA_CODE;
}

/** The message as a reply. Undefined if it has no id, as a repeat could not be told from it. */
export function replyOf(message: ChatMessage): Reply | undefined {
  if (!message.msgId) return undefined;
  return {
    id: message.msgId,
    at: message.createAt || Date.now(),
    sender: message.senderStaffId || null,
    senderName: message.senderNick ?? '',
    text: textOf(message),
  };
}

function textOf({ msgtype, text, content }: ChatMessage): string | null {
  if (msgtype === 'text') return text?.content?.trim() ?? null;
  if (msgtype !== 'richText') return null;
  const parts = content?.richText.map((part) => part.text ?? '') ?? [];
  return parts.join('').trim() || null;
}
