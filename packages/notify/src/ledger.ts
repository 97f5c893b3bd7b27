import type { PrivateFiles } from '@vibe/board/internal';
import type { Message } from '@vibe/core/internal';
import type { Channel } from './channel.ts';

/** One channel's delivery state: what it has been sent, and what is wrong with it. */
export interface ChannelState {
  /** When each delivered message arrived, by message id. */
  sent: Record<string, number>;
  /** How often sending each message has failed, by message id. */
  tries: Record<string, number>;
  /** The backoff after a failed send. Nothing is sent before `until`. */
  hold?: { problem: string; until: number; failures: number };
  /** The id of the last question message that was delivered. */
  lastAsked?: string;
  /** The ids of the latest replies. */
  heard?: string[];
  /** Why replies can't be received. Null while they can. */
  deaf?: string | null;
}

/**
 * The stored delivery state of a board's channels. Questions are not kept here: the board has
 * them, so no crash can lose one.
 */
export interface Ledger {
  boxes: Record<string, ChannelState>;
  /** The messages that are not questions, with when each was written. */
  letters: (Message & { at: number })[];
}

/** The board's channels. */
export const channelsOf = (files: PrivateFiles): Channel[] =>
  files.read<Channel[]>('channels') ?? [];

const orEmpty = (ledger: Ledger | undefined): Ledger => ledger ?? { boxes: {}, letters: [] };

/** Reads the board's delivery ledger, which is empty if none is stored. */
export const ledgerOf = (files: PrivateFiles): Ledger => orEmpty(files.read('chat'));

/** The named channel's state in a ledger. Adds an empty one if there is none. */
export const channelStateOf = ({ boxes }: Ledger, name: string): ChannelState =>
  (Object.hasOwn(boxes, name) && boxes[name]) || (boxes[name] = { sent: {}, tries: {} });

/** A copy of the ledger with `message` queued, replacing any message with the same id. */
export function withQueuedMessage(old: Ledger | undefined, message: Message): Ledger {
  const ledger = orEmpty(old);
  return {
    ...ledger,
    letters: [
      ...ledger.letters.filter(({ id }) => id !== message.id),
      { ...message, at: Date.now() },
    ],
  };
}

/** Changes the ledger in place, one process at a time. */
export const updateLedger = (
  files: PrivateFiles,
  change: (ledger: Ledger) => void,
): Promise<Ledger> =>
  files.update<Ledger>('chat', (old) => {
    const ledger = orEmpty(old);
    change(ledger);
    return ledger;
  });

/** Changes the named channel's stored state, and returns it. */
export const updateChannelState = async (
  files: PrivateFiles,
  name: string,
  change: (box: ChannelState) => void,
): Promise<ChannelState> =>
  channelStateOf(await updateLedger(files, (ledger) => change(channelStateOf(ledger, name))), name);
