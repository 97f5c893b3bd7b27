import type { Message } from '@vibe/core/internal';

/** A question that a channel has not got yet. */
export interface Undelivered {
  taskId: string;
  channel: string;
  /** Why the last try failed. Null if there has been none. */
  problem: string | null;
}

/** The status of a board's chat channels. It holds no URL and no secret. */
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

/** Sends a board's questions and messages to its chat channels. */
export interface Chat {
  status(): Promise<ChatStatus>;
  /** Queues `message`, if given, then sends every open question and queued message that is due. */
  deliver(message?: Message): Promise<ChatStatus>;
}
