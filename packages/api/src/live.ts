import type { Card, OutputOf } from '@vibe/board/internal';

/** The changes that one or more writes made to the board, for a client to apply to its cache. */
export interface Delta {
  /** The cards of the written tasks, and of those that show something of them. */
  cards: Card[];
  /** The ids of the tasks that were deleted. */
  gone: string[];
  overview: NonNullable<OutputOf<'getChanges'>['overview']>;
}

/** What the WebSocket at `/api/live` sends. It takes no messages. */
export type LiveMessage =
  /** The first message. Whatever a client fetched before it may be out of date. */
  | { type: 'hello' }
  /** Comes every 20 seconds, so that a client can tell a quiet board from a dead connection. */
  | { type: 'beat' }
  /**
   * These tasks were written. Null means that anything may have changed, settings included. With
   * no `delta`, too much has changed to be sent, or the change was not to a task.
   */
  | { type: 'changed'; ids: string[] | null; delta?: Delta };
