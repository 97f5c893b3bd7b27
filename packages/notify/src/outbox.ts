import type { BoardHost, ChatStatus, PrivateFiles } from '@vibe/board/internal';
import {
  messageOf,
  questionId,
  questionMessage,
  type Asking,
  type Message,
} from '@vibe/core/internal';
import { SendFailure, type Channel } from './channel.ts';
import {
  boxOf,
  channelsOf,
  ledgerOf,
  note,
  noteIn,
  withLetter,
  type Box,
  type Ledger,
} from './ledger.ts';
import { send } from './transports/index.ts';

const MINUTE = 60_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 10 * MINUTE;

/** DingTalk blocks a robot for ten minutes once it has sent twenty messages in one. */
const MOST_A_MINUTE = 15;

/** By then a digest is no news. */
const LETTER_LIFE_MS = 24 * 60 * MINUTE;

/** Long enough for another process's send to time out. */
const TURN_MS = 12_000;

/** What chat is given to work with. */
export interface Post {
  board: BoardHost;
  files: PrivateFiles;
  name: () => string;
  /** The flag that a command needs to find the board. */
  boardFlag?: string;
}

const openQuestions = async ({ board }: Post): Promise<Asking[]> =>
  (await board.as().listQuestions({})).questions;

async function withDocuments({ board }: Post, task: Asking): Promise<Asking> {
  const reading = (task.question?.documents ?? []).map((name) =>
    board
      .as()
      .readDocument({ id: task.id, file: name })
      .then(
        ({ text }) => ({ name, text }),
        // The question must go out all the same.
        (error: unknown) => ({ name, text: messageOf(error) }),
      ),
  );
  return { ...task, documents: await Promise.all(reading) };
}

/** When a channel may next be sent something. */
function freeAt({ sent, hold }: Box): number {
  const oldest = Object.values(sent).toSorted((a, b) => b - a)[MOST_A_MINUTE - 1];
  return Math.max(hold?.until ?? 0, oldest === undefined ? 0 : oldest + MINUTE);
}

/** What a channel has not got. One that it keeps refusing goes last, so that it holds up no other. */
function pendingOf(post: Post, channel: Channel, ledger: Ledger, open: Asking[]): Message[] {
  const { sent, tries } = boxOf(ledger, channel.name);
  const context = {
    board: post.name(),
    boardFlag: post.boardFlag,
    hears: channel.kind === 'dingtalk-app',
  };
  return [
    ...open.map((task) => questionMessage(task, context)),
    ...ledger.letters.filter(({ at }) => Date.now() - at < LETTER_LIFE_MS),
  ]
    .filter(({ id }) => !(id in sent))
    .toSorted((a, b) => (tries[a.id] ?? 0) - (tries[b.id] ?? 0));
}

/** Sends one message, and notes how that went. Gives the channel's box as it then is. */
export async function attempt(
  files: PrivateFiles,
  channel: Channel,
  message: Message,
): Promise<Box> {
  try {
    await send(channel, message);
  } catch (error) {
    return noteIn(files, channel.name, (box) => {
      const failures = (box.hold?.failures ?? 0) + 1;
      const backoff = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
      const wait = Math.max(backoff, error instanceof SendFailure ? error.waitMs : 0);
      box.hold = { problem: messageOf(error), until: Date.now() + wait, failures };
      box.tries[message.id] = (box.tries[message.id] ?? 0) + 1;
    });
  }
  return noteIn(files, channel.name, (box) => {
    box.hold = undefined;
    box.sent[message.id] = Date.now();
    if (message.kind === 'question') box.lastAsked = message.id;
  });
}

/** Forgets what can no longer be sent, once it no longer counts against the rate. */
function tidy(ledger: Ledger, open: Asking[]): void {
  ledger.letters = ledger.letters.filter(({ at }) => Date.now() - at < LETTER_LIFE_MS);
  const live = new Set([...open.map(questionId), ...ledger.letters.map(({ id }) => id)]);
  for (const { sent, tries } of Object.values(ledger.boxes)) {
    for (const [id, at] of Object.entries(sent))
      if (!live.has(id) && Date.now() - at > MINUTE) delete sent[id];
    for (const id of Object.keys(tries)) if (!live.has(id)) delete tries[id];
  }
}

/** When there is next something to send. Infinity if all has arrived. */
export async function nextDue(post: Post): Promise<number> {
  const [open, ledger] = [await openQuestions(post), ledgerOf(post.files)];
  const waiting = channelsOf(post.files).filter(
    (channel) => pendingOf(post, channel, ledger, open)[0],
  );
  return Math.min(...waiting.map(({ name }) => freeAt(boxOf(ledger, name))));
}

/** Sends what is due. Processes take turns at it, so that a message goes out once. */
export async function deliver(post: Post, message?: Message): Promise<void> {
  const { files } = post;
  if (message) await files.update<Ledger>('chat', (old) => withLetter(old, message));
  const free = (await nextDue(post)) <= Date.now() && (await files.take('sending', TURN_MS));
  if (!free) return;
  try {
    const open = await Promise.all(
      (await openQuestions(post)).map((task) => withDocuments(post, task)),
    );
    const ledger = await note(files, (kept) => tidy(kept, open));
    const sending = channelsOf(files).map(async (channel) => {
      let box = boxOf(ledger, channel.name);
      for (const one of pendingOf(post, channel, ledger, open))
        if (freeAt(box) <= Date.now()) box = await attempt(files, channel, one);
    });
    await Promise.all(sending);
  } finally {
    free();
  }
}

/** How the channels stand. */
export async function standingOf(post: Post): Promise<ChatStatus> {
  if (channelsOf(post.files).length === 0) return { channels: [], undelivered: [] };
  const [open, ledger] = [await openQuestions(post), ledgerOf(post.files)];
  const boxes = channelsOf(post.files).map(({ name, kind }) => ({
    name,
    kind,
    box: boxOf(ledger, name),
  }));
  return {
    channels: boxes.map(({ name, kind, box: { hold, deaf } }) => {
      const attended = kind === 'dingtalk-app' && post.files.isTaken(`hearing-${name}`);
      return {
        name,
        kind,
        problem: hold?.problem ?? ((attended && deaf) || null),
        ...(kind === 'dingtalk-app' && { listening: attended && deaf === null }),
      };
    }),
    undelivered: boxes.flatMap(({ name, box }) =>
      open
        .filter((task) => !(questionId(task) in box.sent))
        .map(({ id }) => ({ taskId: id, channel: name, problem: box.hold?.problem ?? null })),
    ),
  };
}
