// What a team's two years of tasks are made of: a few words and tags are everywhere, and most are rare.
import type { Status } from '../../packages/core/src/internal.ts';
import { pick, seededRandom, WORDS, type Random, type Stock } from '../generate.ts';

const [VOCABULARY, TAGS, FILES, AUTHORS] = [20_000, 100, 3000, 50];

const FILLERS = 'the to a and of in is it for that on when with not this be as we but from'.split(
  ' ',
);
const SHORT = 'ui db ci id js 登录 订单 搜索'.split(' ');
const STARTS = 'b c d f g h l m n p r s t v w br ch cl cr gr pl pr sh st tr'.split(' ');
const VOWELS = 'a e i o u a e i o ea ou'.split(' ');
const ENDS = ['', '', '', '', 'n', 'r', 's', 't', 'l', 'ng', 'ck'];

const SHARES: Partial<Record<Status, number>> = {
  done: 60,
  discarded: 4,
  backlog: 20,
  todo: 15,
  review: 1,
};
const STATUSES = Object.entries(SHARES).flatMap(([status, share]) =>
  Array.from({ length: share }, () => status as Status),
);

function vocabulary(): string[] {
  const [random, words] = [seededRandom(7), new Set([...FILLERS, ...WORDS, ...SHORT])];
  const syllable = (): string => [STARTS, VOWELS, ENDS].map((some) => pick(some, random)).join('');
  while (words.size < VOCABULARY) words.add(syllable() + syllable());
  return [...words];
}

const ALL = vocabulary();

/** One of `count` places after the first `skipped`, where the nth is about 1/n as likely as the first. */
const zipf = (random: Random, count: number, skipped = 0): number =>
  Math.floor((skipped + 1) * ((count + skipped + 1) / (skipped + 1)) ** random()) - 1;

const wordAt = (place: number): string => ALL[place] ?? '';

/** A word as often as it is written, other than those such as "the". */
export const telling = (random: Random): string =>
  wordAt(zipf(random, VOCABULARY - FILLERS.length, FILLERS.length));

/** One of the twenty telling words that are in the most tasks. */
export const common = (random: Random): string => pick(WORDS, random);

/** A word of two characters. */
export const short = (random: Random): string => pick(SHORT, random);

/** The stock of a team's board. */
export const TEAM: Stock = {
  word: (random) => wordAt(zipf(random, VOCABULARY)),
  tag: (random) => wordAt(FILLERS.length + zipf(random, TAGS)),
  file: (random) => `src/${wordAt(100 + zipf(random, FILES, 10))}.ts`,
  author: (random) => `dev${Math.floor(random() * AUTHORS)}@example.com`,
  status: (random) => pick(STATUSES, random),
  apartMs: 10 * 60 * 1000,
};
