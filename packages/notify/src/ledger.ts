import type { PrivateFiles } from '@vibe/board/internal';
import type { Message } from '@vibe/core/internal';
import type { Channel } from './channel.ts';

/** What has gone to one channel, and what is wrong with it. */
export interface Box {
  /** When each message arrived, and how often each of the others has been tried, by id. */
  sent: Record<string, number>;
  tries: Record<string, number>;
  /** Nothing is sent before `until`. */
  hold?: { problem: string; until: number; failures: number };
  lastAsked?: string;
  /** The ids of the latest replies. */
  heard?: string[];
  /** Why replies can't be heard. Null while they can. */
  deaf?: string | null;
}

/** Questions are not kept here: the board has them, so no crash can lose one. */
export interface Ledger {
  boxes: Record<string, Box>;
  /** The messages that are not questions, with when each was written. */
  letters: (Message & { at: number })[];
}

/** The board's channels. */
export const channelsOf = (files: PrivateFiles): Channel[] =>
  files.read<Channel[]>('channels') ?? [];

const orBlank = (ledger: Ledger | undefined): Ledger => ledger ?? { boxes: {}, letters: [] };

/** The ledger as it is now. */
export const ledgerOf = (files: PrivateFiles): Ledger => orBlank(files.read('chat'));

/** A channel's part of a ledger. */
export const boxOf = ({ boxes }: Ledger, name: string): Box =>
  (Object.hasOwn(boxes, name) && boxes[name]) || (boxes[name] = { sent: {}, tries: {} });

/** A ledger with one more message to send. */
export function withLetter(old: Ledger | undefined, message: Message): Ledger {
  const ledger = orBlank(old);
  return {
    ...ledger,
    letters: [
      ...ledger.letters.filter(({ id }) => id !== message.id),
      { ...message, at: Date.now() },
    ],
  };
}

/** Changes the ledger in place, one process at a time. */
export const note = (files: PrivateFiles, change: (ledger: Ledger) => void): Promise<Ledger> =>
  files.update<Ledger>('chat', (old) => {
    const ledger = orBlank(old);
    change(ledger);
    return ledger;
  });

/** Changes one channel's part of it. */
export const noteIn = async (
  files: PrivateFiles,
  name: string,
  change: (box: Box) => void,
): Promise<Box> => boxOf(await note(files, (ledger) => change(boxOf(ledger, name))), name);
