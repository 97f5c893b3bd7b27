import vm from 'node:vm';

/** Fails work that would freeze the run. Each use takes under a second when right, and minutes when wrong. */
export const promptly = (work) => vm.runInNewContext('work()', { work }, { timeout: 30_000 });

/** A text over and over, to about 1 MiB. */
export const flood = (text, size = 1_000_000) => text.repeat(size / text.length);

/** So many texts in a row, each made from its number. */
export const numbered = (count, make) =>
  Array.from({ length: count }, (_, at) => make(at)).join('');

/** JSON, and so YAML, that is nested so deep. */
export const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
