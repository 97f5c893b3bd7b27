import type { Channel, Message } from '../channel.ts';
import { sendAsApp } from './dingtalk-app.ts';
import { sendToRobot } from './dingtalk-robot.ts';
import { withTimeLimit } from './post.ts';
import { sendToSlack } from './slack.ts';
import { sendToWebhook } from './webhook.ts';

/**
 * Sends a message to a channel: one try, of 10 seconds at most. Rejects with a `SendFailure`, also
 * when `signal` fires.
 */
export function send(channel: Channel, message: Message, signal?: AbortSignal): Promise<void> {
  return withTimeLimit(signal, (limitedSignal) => {
    switch (channel.kind) {
      case 'dingtalk':
        return sendToRobot(channel, message, limitedSignal);
      case 'dingtalk-app':
        return sendAsApp(channel, message, limitedSignal);
      case 'slack':
        return sendToSlack(channel, message, limitedSignal);
      case 'webhook':
        return sendToWebhook(channel, message, limitedSignal);
    }
  });
}
