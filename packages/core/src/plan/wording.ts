import { LIMITS } from '../limits.ts';
import { splitTitle } from '../task/title.ts';

const BOX = /^(?:[[［【]\s{0,2}([xXｘＸ✓✔√×~/>-]?)\s{0,2}[\]］】](?![(])|([☐⬜]))\ufe0f?\s*/u;
const TICK = /^[✅✔✓☑☒]\ufe0f?|[✅✔✓]\ufe0f?$|[(（](?:done|completed?|已?完成)[)）]$/giu;
const STRUCK = /^~~((?:(?!~~).)+)~~(?=\s*(?:$|[(（:：,，.。–—-]))/;

/** What an item's first line says. */
export interface Wording {
  boxed: boolean;
  ticked: boolean;
  /** The line without its box or its tick. */
  text: string;
}

/** Reads the ways in which people mark an item as open or as finished. */
export function wordingOf(line: string): Wording {
  const [box, mark = ''] = BOX.exec(line) ?? [];
  const afterBox = line.slice(box?.length).trim();
  const unticked = afterBox.replace(TICK, '').trim();
  const text = STRUCK.exec(unticked)?.[1] ?? unticked;
  // The other marks are how some editors say "under way".
  return { boxed: box !== undefined, ticked: /[^~/>]/.test(mark) || text !== afterBox, text };
}

/** A line as a title, which is plain text. `whole` is whether that keeps all that the line says. */
export function titleOf(text: string): { title: string; whole: boolean } {
  const start = text.slice(0, 8 * LIMITS.titleCharacters);
  // Code spans are matched first, so that what is in them stays.
  const bare = start.replace(/(`[^`]*`)|<!--.*?-->|\*\*(?=[^\s/])(.+?)\*\*/g, '$1$2');
  const unlinked = bare.replace(/(`[^`]*`)|(?<!\w)!?\[([^[\]]+)\]\([^()]*\)/g, '$1$2');
  const title = unlinked.replace(/\s+/g, ' ').trim();
  if (Array.from(title).length > LIMITS.titleCharacters)
    return { title: splitTitle(title).title, whole: false };
  return { title, whole: unlinked === bare && start === text };
}

/**
 * A title without what a new save of its plan may change: letter case, width, spacing, markup and
 * end punctuation.
 */
export function wordsOf(title: string): string {
  const words = title.normalize('NFKC').toLowerCase();
  return words.replace(/[\s`*_]/g, '').replace(/[.。;:,]$/, '');
}
