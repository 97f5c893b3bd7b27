import { setTimeout as sleep } from 'node:timers/promises';
import type { PendingWork } from '@vibe/board/internal';
import { leadingId, nameOf, readReply, Refusal } from '@vibe/core/internal';
import type { Channel, DingTalkApp, Reply } from './channel.ts';
import { channelsOf, noteIn } from './ledger.ts';
import type { Post } from './outbox.ts';
import { listen } from './transports/index.ts';

const REMEMBERED_REPLIES = 500;
const TAKE_OVER_MS = 2000;

type App = Channel & DingTalkApp;

async function namesTask({ board }: Post, text: string): Promise<boolean> {
  const { id } = leadingId(text) ?? {};
  const found = id && board.as().listComments({ id });
  return (await Promise.allSettled([found])).some((one) => one.status === 'fulfilled' && one.value);
}

/** Takes a listed sender's reply to the board. Gives what to say back, if anything. */
async function answerWith(
  post: Post,
  app: App,
  { id, at, text, senderName }: Reply,
): Promise<string | undefined> {
  let repeated = false;
  const { lastAsked } = await noteIn(post.files, app.name, (box) => {
    repeated = box.heard?.includes(id) ?? false;
    if (!repeated) box.heard = [...(box.heard ?? []), id].slice(-REMEMBERED_REPLIES);
  });
  if (repeated) return undefined;
  if (!text?.trim()) return 'Only text can be an answer. Nothing was changed.';
  const board = post.board.as(undefined, `${senderName} (DingTalk)`);
  try {
    const { questions: open } = await board.listQuestions({});
    const reading = readReply(text, at, {
      open,
      lastAsked,
      namesTask: await namesTask(post, text),
    });
    if ('problem' in reading) return `Nothing was changed. ${reading.problem}`;
    const { task, answer } = reading;
    const { notices = [] } = await board.answerQuestion({
      id: task.id,
      answer,
      askedAt: task.movedAt,
    });
    const rejects = notices.find(({ code }) => code === 'ANSWER_REJECTS')?.message;
    return [`Answered ${nameOf(task)}: ${answer}`, rejects].filter(Boolean).join('\n');
  } catch (error) {
    return `Nothing was changed. ${Refusal.from(error).message}`;
  }
}

/**
 * Hears an app's replies until `signal` fires. DingTalk gives each reply to just one of an app's
 * connections, so one process holds the connection, and the others stand by.
 */
async function hear(post: Post, app: App, signal: AbortSignal): Promise<void> {
  const { files } = post;
  let free = await files.take(`hearing-${app.name}`);
  for (; !free && !signal.aborted; free = await files.take(`hearing-${app.name}`, 1))
    await sleep(TAKE_OVER_MS, null, { signal }).catch(() => {});
  let noting: Promise<unknown> = Promise.resolve();
  const onState = (problem: string | null | undefined): void => {
    noting = noting
      .then(() => noteIn(files, app.name, (box) => (box.deaf = problem)))
      .catch(() => {});
  };
  const turnedAway = new Set<string | null>();
  const onReply = async (reply: Reply): Promise<string | undefined> => {
    const { sender } = reply;
    if (sender && app.senders.includes(sender)) return answerWith(post, app, reply);
    // Told once, and nothing about the board. Their own id is what its owner would need.
    if (turnedAway.has(sender)) return undefined;
    turnedAway.add(sender);
    return `You are not listed as someone who may answer here.${sender ? ` Your user id is ${sender}.` : ''}`;
  };
  try {
    if (signal.aborted) return;
    onState(undefined);
    await listen(app, { onReply, onState }, signal);
    await noting;
  } finally {
    free?.();
  }
}

/** Hears each of a board's apps. */
export class Hearings {
  readonly #post: Post;
  readonly #work: PendingWork;
  /** The apps that are being heard, by all that they are set up with. */
  readonly #hearing = new Map<string, AbortController>();

  constructor(post: Post, work: PendingWork) {
    this.#post = post;
    this.#work = work;
  }

  /** Starts and stops hearing, to match the channels as they are now. */
  follow(): void {
    const apps = new Map(
      channelsOf(this.#post.files)
        .filter((channel) => channel.kind === 'dingtalk-app')
        .map((app) => [JSON.stringify(app), app]),
    );
    for (const [key, stop] of this.#hearing)
      if (!apps.has(key) && this.#hearing.delete(key)) stop.abort();
    for (const [key, app] of apps) {
      if (this.#hearing.has(key)) continue;
      const stop = new AbortController();
      this.#hearing.set(key, stop);
      this.#work.track(hear(this.#post, app, stop.signal)).catch(() => this.#hearing.delete(key));
    }
  }

  stop(): void {
    for (const stop of this.#hearing.values()) stop.abort();
  }
}
