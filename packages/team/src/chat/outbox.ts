// The queue of what is to go out to chat. The messages themselves are on their board.
import { randomId } from '@vibe/board/internal';
import type { Message } from '@vibe/core/internal';
import { withQueuedMessage, type Channel, type Ledger } from '@vibe/notify';
import type { SqlView, SqlWriter } from '@vibe/store-sql';

/**
 * The name of the outgoing chat queue, and of its topic. Each id in the queue begins with a board's
 * id.
 */
export const MESSAGES = 'messages';

/** The kind of the notes that hold a board's channels and their ledger. */
export const CHAT = 'chat';

/** A board's channels. */
const channelsIn = async (view: SqlView): Promise<Channel[]> =>
  (await view.note<Channel[]>(CHAT, 'channels')) ?? [];

/** Queues delivery of the board's pending chat messages: once this write commits, or at the time `at`. */
export async function queueSending(writer: SqlWriter, at?: number): Promise<void> {
  if ((await channelsIn(writer)).length === 0) return;
  const { database, queries, board, topics } = writer;
  await database.queue.send(queries, MESSAGES, `${board} ${at ?? randomId(8)}`, { at });
  if (at === undefined) topics.add(MESSAGES);
}

/** Stores a chat message that is not a question, and queues its delivery. */
export async function queueMessage(writer: SqlWriter, message: Message): Promise<void> {
  if ((await channelsIn(writer)).length === 0) return;
  await writer.putNote(
    CHAT,
    'chat',
    withQueuedMessage(await writer.note<Ledger>(CHAT, 'chat'), message),
  );
  await queueSending(writer);
}
