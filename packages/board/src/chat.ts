import type { Message } from '@vibe/core/internal';

/** A question that a channel has not got yet. */
export interface Undelivered {
  taskId: string;
  channel: string;
  /** Why the last try failed. Null if there has been none. */
  problem: string | null;
}

/** How a board's channels stand. It holds no URL and no secret. */
export interface ChatStatus {
  channels: {
    name: string;
    kind: string;
    problem: string | null;
    /** For a channel that can hear replies, whether a process is connected to hear them. */
    listening?: boolean;
  }[];
  undelivered: Undelivered[];
}

/** The way from a board to the people who must decide. */
export interface Chat {
  standing(): Promise<ChatStatus>;
  /** Sends every open question and kept message that is due, after keeping `message` too. */
  deliver(message?: Message): Promise<ChatStatus>;
}
