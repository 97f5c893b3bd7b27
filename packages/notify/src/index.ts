export type { Channel } from './channel.ts';
export { ChatService } from './chat-service.ts';
export { ReplyListeners } from './reply-listeners.ts';
export { withQueuedMessage, type Ledger } from './ledger.ts';
export { deliver, nextDue, deliveryStatusOf, type DeliveryContext } from './outbox.ts';
export { addChannel, CHANNEL_KINDS, channelOf, removeChannel, sendTest } from './channel-setup.ts';
