import fs from 'node:fs';
import path from 'node:path';
import {
  encodeId,
  EVENT_ID_LENGTH,
  PRIORITIES,
  sortKeysBetween,
  TASK_ID_LENGTH,
  TASK_TYPES,
  type Parts,
  type Status,
} from '../packages/core/src/internal.ts';

/** The words that every generated board has. */
export const WORDS =
  'cart login order search price email export cache retry token layout button report invoice upload session filter index banner coupon'.split(
    ' ',
  );
const STATUSES: Status[] = ['backlog', 'backlog', 'todo', 'todo', 'todo', 'review', 'done', 'done'];
const HOUR_MS = 3_600_000;

/** Gives numbers in [0, 1). */
export type Random = () => number;

/** The same numbers on every run. */
export function seededRandom(seed = 20_240_229): Random {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Any one of the items. */
export const pick = <T>(items: readonly T[], random: Random): T =>
  items[Math.floor(random() * items.length)] as T;

/** What a board's tasks are made of. */
export interface Stock {
  word(random: Random): string;
  tag(random: Random): string;
  file(random: Random): string;
  author(random: Random): string;
  status(random: Random): Status;
  /** The time from one task to the next. */
  apartMs: number;
}

const PLAIN: Stock = {
  word: (random) => pick(WORDS, random),
  tag: (random) => pick(WORDS, random),
  file: (random) => `src/${pick(WORDS, random)}.ts`,
  author: () => 'dev@example.com',
  status: (random) => pick(STATUSES, random),
  apartMs: 10,
};

/**
 * Gives `count` tasks, each as its id and the lines of five events, about 1.5 KB. One in five has a
 * parent, and one in ten a blocker.
 */
export function* generateTasks(count: number, stock = PLAIN): Generator<[string, string[]]> {
  const random = seededRandom();
  const words = (length: number): string =>
    Array.from({ length }, () => stock.word(random)).join(' ');
  const id = (length: number): string => encodeId(Uint8Array.from({ length }, () => random() * 32));
  const start = Date.now() - 24 * HOUR_MS - count * stock.apartMs;
  const ids: string[] = [];

  for (const [index, sortKey] of sortKeysBetween(null, null, count).entries()) {
    const parent = index % 5 === 4 ? ids[index - 4] : null;
    const blockedBy = index % 10 === 7 ? ids.slice(index - 1, index) : [];
    const [type, priority] = [pick(TASK_TYPES, random), pick(PRIORITIES, random)];
    const writes: Parts[] = [
      {
        set: { title: words(6), description: words(50), type, priority, sortKey, parent },
        add: { tags: [stock.tag(random)], blockedBy },
      },
      { comment: { text: words(20) } },
      { add: { files: [stock.file(random)] } },
      { comment: { text: words(20) } },
      { move: { from: 'todo', to: stock.status(random) } },
    ];
    const lines = writes.map((parts, step) => {
      const clock = start + index * stock.apartMs + step;
      const header = { type: step ? 'changed' : 'created', at: new Date(clock).toISOString() };
      const by = stock.author(random);
      return JSON.stringify({ ...header, by, ...parts, clock, id: id(EVENT_ID_LENGTH) });
    });
    const taskId = id(TASK_ID_LENGTH);
    ids.push(taskId);
    yield [taskId, lines];
  }
}

/** Writes such tasks as the files of a board, and gives their ids. */
export function generateBoard(dir: string, count: number): string[] {
  fs.mkdirSync(path.join(dir, 'tasks'), { recursive: true });
  return Array.from(generateTasks(count), ([id, lines]) => {
    fs.writeFileSync(path.join(dir, 'tasks', `${id}.jsonl`), `${lines.join('\n')}\n`);
    return id;
  });
}
