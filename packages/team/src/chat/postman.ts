// The one server that sends every board's messages, and holds its DingTalk connections.
import { setTimeout as sleep } from 'node:timers/promises';
import { serialized, pollOnWake, PendingWork } from '@vibe/board/internal';
import { deliver, Hearings, nextDue, type Post } from '@vibe/notify';
import type { Database } from '@vibe/store-sql';
import { settingsOf } from '../open-store.ts';
import type { Team } from '../team.ts';
import { ChatNotes } from './chat-notes.ts';
import { CHAT, MESSAGES, queueSending } from './letters.ts';

const RETRY_MS = 1000;

/** A board that has had a channel. */
interface Served {
  post: Post & { files: ChatNotes };
  hearings: Hearings;
  /** When something that is queued for later is due. */
  dueAt: number;
}

async function serve(database: Database, team: Team, signal: AbortSignal): Promise<void> {
  const [served, going] = [new Map<number, Served>(), new PendingWork()];

  /** Sends what a board has, and queues the next try for what did not go. */
  async function send(one: Served, id: string): Promise<void> {
    const { files } = one.post;
    await files.refresh();
    await deliver(one.post);
    const at = await nextDue(one.post);
    await files.store.write(async (writer) => {
      await database.queue.drop(writer.queries, MESSAGES, id);
      if (at < Infinity) await queueSending(writer, at);
    });
    one.dueAt = at;
  }

  /** A slow channel holds up only its own board. */
  function start(board: number, id: string): void {
    const one = served.get(board);
    if (!one) return;
    one.dueAt = Infinity;
    const sending = serialized(`${MESSAGES} ${board}`, async () =>
      signal.aborted ? undefined : send(one, id),
    );
    // With the database away, it is begun anew.
    void going.track(
      sending.catch(() => sleep(RETRY_MS).then(() => unsent.set(id, board))).finally(() => wake()),
    );
  }

  async function takeStock(): Promise<void> {
    const boards = await database.read(async ({ note, board }) => {
      const notes = await note.findMany({
        where: { kind: CHAT, key: 'channels' },
        select: { board: true },
      });
      return board.findMany({ where: { id: { in: notes.map((one) => one.board) } } });
    });
    for (const { id, slug, settings } of boards) {
      const name = (): string => settingsOf(slug, settings).config.name;
      let one = served.get(id);
      if (!one) {
        const post = {
          board: team.chatHostOf({ id, slug }),
          files: new ChatNotes(database, id),
          name,
        };
        served.set(id, (one = { post, hearings: new Hearings(post, going), dueAt: Infinity }));
        // The server that did this before may have died with something in hand.
        unsent.set(`${id} left`, id);
      }
      one.post.name = name;
      await one.post.files.refresh();
      one.hearings.follow();
    }
  }

  const unsent = new Map<string, number>();
  let wake = (): void => {};
  const take = () => database.write(0, (queries) => database.queue.take(queries, MESSAGES));
  const look = async (): Promise<number> => {
    await takeStock();
    for (const [id, board] of unsent) if (unsent.delete(id)) start(board, id);
    if (served.size === 0) return Infinity;
    for (let id = await take(); id; id = await take()) start(parseInt(id, 10), id);
    const next = Math.min(...[...served.values()].map(({ dueAt }) => dueAt));
    return Math.max(next - Date.now(), RETRY_MS);
  };
  await pollOnWake([(woken) => database.listen(MESSAGES, (wake = woken))], signal, () =>
    look().catch(() => RETRY_MS),
  );
  for (const { hearings } of served.values()) hearings.stop();
  await going.ended();
}

/** Until `signal` fires, does that whenever no other server does. */
export const carryMessages = (database: Database, team: Team, signal: AbortSignal): Promise<void> =>
  database.alone(signal, (turn) => serve(database, team, turn));
