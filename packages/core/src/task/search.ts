import type { TaskEvent } from '../events/event.ts';
import { normalized } from '../normalized.ts';
import type { Task } from './task.ts';

/** The part of a task in which words were found. */
export type Where = 'id' | 'title' | 'description' | 'summary' | 'tag' | 'comment';

const [BEFORE, AFTER] = [30, 90];

/** Letters that are typed as plainer ones, and that Unicode does not take apart. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

/** A text as it is compared: letter case, Latin and Greek accents, and the width of characters don't count. */
export function searchForm(text: string): string {
  return normalized(text, 'NFKD')
    .toLowerCase()
    .replace(/(?<=[a-zα-ω])[\u0300-\u036f]+/g, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

/** The place in a text of a place in its compared form, which may be longer or shorter. */
function placeIn(text: string, place: number): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (searchForm(text.slice(0, middle)).length <= place) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A text in pieces, of which every second is a match of one of the words. */
export function splitAtWords(text: string, words: readonly string[]): string[] {
  if (words.length === 0) return [text];
  const any = words.map((word) => word.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  const cuts = [...searchForm(text).matchAll(new RegExp(any, 'g'))].flatMap(({ index, 0: found }) =>
    [index, index + found.length].map((place) => placeIn(text, place)),
  );
  return [0, ...cuts].map((start, at) => text.slice(start, cuts[at]));
}

/** The words to look for. Each may be any part of a text, as Chinese and Japanese have no spaces. */
export function searchWords(keyword: string): string[] {
  return [...new Set(searchForm(keyword).split(/[\s\0]+/))].filter(Boolean);
}

/** All of a task that a search looks through. */
export function searchedParts(task: Task, events: readonly TaskEvent[]): [Where, string][] {
  const said = events.flatMap(({ comment, log, lineComments = [] }) =>
    [comment, log, ...lineComments].flatMap((entry) => entry?.text ?? []),
  );
  return [
    ['title', task.title],
    ['description', task.description],
    ['summary', task.summary],
    ...said.map((text): [Where, string] => ['comment', text]),
    ...task.tags.map((tag): [Where, string] => ['tag', tag]),
    ['id', task.id],
  ];
}

/** The part that has most of the words, cut to the place of the first. */
export function snippetOf(
  parts: readonly [Where, string][],
  words: readonly string[],
): { where: Where; snippet: string } {
  const scored = parts.map(([where, text]) => {
    const form = searchForm(text);
    const places = words.map((word) => form.indexOf(word)).filter((at) => at >= 0);
    return { where, places, text };
  });
  const { where, places, text } = scored.reduce((best, one) =>
    one.places.length > best.places.length ? one : best,
  );
  const start = Math.max(0, placeIn(text, places[0] ?? 0) - BEFORE);
  const end = start + BEFORE + AFTER;
  const cut = text
    .slice(start, end)
    .replace(/\p{Cs}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return { where, snippet: `${start > 0 ? '…' : ''}${cut}${end < text.length ? '…' : ''}` };
}
