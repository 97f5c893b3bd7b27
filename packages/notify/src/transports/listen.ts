import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@vibe/core/internal';
import { SendFailure, type DingTalkApp, type Reply } from '../channel.ts';
import { isOverQuota, parseChatMessage, replyOf } from './chat-message.ts';
import { networkFailure } from './failures.ts';
import { respond } from './respond.ts';
import { stream } from './stream.ts';

const LONGEST_RETRY_MS = 60_000;
const STABLE_CONNECTION_MS = 10_000;
const OVER_QUOTA =
  "DingTalk withheld a reply's text, as the organisation has used up its Webhook and Stream quota. Raise the quota, or answer on the board.";

/** The callbacks through which `listen` reports replies and the connection's state. */
export interface Handlers {
  /** Given one reply at a time, in order. The text that it returns is written back in the chat. */
  onReply(reply: Reply): Promise<string | undefined>;
  /** Given each change: null when replies can arrive, or else why they can't. */
  onState(problem: string | null): void;
  /** Called when `onReply` throws, or its text can't be written back. Listening goes on. */
  onFault?(problem: string): void;
}

/** How often to ping, and how long to wait before the first retry. */
export interface ListenTiming {
  pingMs: number;
  retryMs: number;
}

/**
 * Listens for replies in Stream mode, reconnecting as needed, until `signal` fires. Replies that
 * have arrived by then are still handed over, as DingTalk will not send them again.
 */
export async function listen(
  app: DingTalkApp,
  handlers: Handlers,
  signal: AbortSignal,
  { pingMs, retryMs }: ListenTiming = { pingMs: 15_000, retryMs: 1000 },
): Promise<void> {
  let state: string | null | undefined;
  const report = (problem: string | null): void => {
    if (problem === state || signal.aborted) return;
    state = problem;
    ignoringThrow(() => handlers.onState(problem));
  };

  let queue = Promise.resolve();
  const onMessage = (data: string): void => {
    const message = parseChatMessage(data);
    if (!message) return;
    if (isOverQuota(message)) return report(OVER_QUOTA);
    const reply = replyOf(message);
    if (!reply) return;
    report(null);
    queue = queue
      .then(async () => {
        const text = await handlers.onReply(reply);
        if (text && !signal.aborted) await respond(app, message, text, signal);
      })
      .catch((error: unknown) => ignoringThrow(() => handlers.onFault?.(messageOf(error))));
  };

  for (let retries = 0; !signal.aborted; retries++) {
    let openedAt = Infinity;
    const onOpen = (): void => {
      openedAt = performance.now();
      report(null);
    };
    let failure: SendFailure | undefined;
    try {
      await stream(app, { pingMs, signal, onOpen, onMessage });
    } catch (error) {
      failure = error instanceof SendFailure ? error : networkFailure('DingTalk', error);
      report(failure.message);
    }
    // Only a connection that lasted resets the backoff: a server that hangs up at once would be
    // hammered.
    if (performance.now() - openedAt >= STABLE_CONNECTION_MS) retries = 0;
    // DingTalk asks for a new connection as a routine, and what is said in the gap is lost.
    if (!failure && retries === 0) continue;
    const backoff = retryMs * 2 ** retries * (0.8 + Math.random() * 0.4);
    const waitMs = Math.min(Math.max(backoff, failure?.waitMs ?? 0), LONGEST_RETRY_MS);
    await sleep(waitMs, undefined, { signal }).catch(() => {});
  }
  await queue;
}

function ignoringThrow(callback: () => void): void {
  try {
    callback();
  } catch {
    // There is nobody left to tell, and in a socket's listener it would end the process.
  }
}
