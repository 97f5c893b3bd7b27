// The queue of what is to go out to chat. The messages themselves are on their board.
import { randomId } from '@vibe/board/internal';
import type { Message } from '@vibe/core/internal';
import { withLetter, type Channel, type Ledger } from '@vibe/notify';
import type { SqlView, SqlWriter } from '@vibe/store-sql';

/** The name of the queue, and the topic that tells of it. An id in it begins with its board's. */
export const MESSAGES = 'messages';

/** The kind of the notes that hold a board's channels and their ledger. */
export const CHAT = 'chat';

/** A board's channels. */
const channelsIn = async (view: SqlView): Promise<Channel[]> =>
  (await view.note<Channel[]>(CHAT, 'channels')) ?? [];

/** Has whatever the board has to tell sent: once this write has committed, or at a later time. */
export async function queueSending(writer: SqlWriter, at?: number): Promise<void> {
  if ((await channelsIn(writer)).length === 0) return;
  const { database, queries, board, news } = writer;
  await database.queue.send(queries, MESSAGES, `${board} ${at ?? randomId(8)}`, { at });
  if (at === undefined) news.add(MESSAGES);
}

/** Has a message that is no question sent. */
export async function keepLetter(writer: SqlWriter, message: Message): Promise<void> {
  if ((await channelsIn(writer)).length === 0) return;
  await writer.putNote(CHAT, 'chat', withLetter(await writer.note<Ledger>(CHAT, 'chat'), message));
  await queueSending(writer);
}
