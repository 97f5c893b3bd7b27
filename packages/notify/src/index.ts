export type { Channel } from './channel.ts';
export { Courier } from './courier.ts';
export { Hearings } from './reply-listeners.ts';
export { withLetter, type Ledger } from './ledger.ts';
export { deliver, nextDue, standingOf, type Post } from './outbox.ts';
export { addChannel, CHANNEL_KINDS, channelOf, removeChannel, sendTest } from './channel-setup.ts';
