// Erases text from a task's events, so that the erasure survives a merge with any older copy.
//
// An erased line keeps its id, and has a mask in the place of each erased character. Nothing else records
// the text, not even a hash. A copy that still has the original line learns the text by comparing the
// two, and erases it from all of its lines, including those that the eraser never saw.
import { groupBy } from '../group-by.ts';
import { mapTexts } from '../secrets/map-texts.ts';
import type { TaskEvent } from './event.ts';
import type { EventLine } from './lines.ts';

/** What takes the place of each erased character. */
export const ERASED_CHARACTER = '█';

/** A shorter text would be found in many words that were not meant. */
export const SHORTEST_ERASED = 4;

/** The keys that hold free text. The others hold ids, names and statuses, on which the rules depend. */
const FREE_TEXT_KEYS = new Set(
  `title description summary verdictReason text answer reason waiver options tags files url selector
  component source code message suggestion remedy warning flags remarks problem why shown command prompt
  templateText newConsoleErrors before after leftOut failed notLoaded`.split(/\s+/),
);

/** `text` with a mask over every character of every occurrence of `erased`. */
export function maskTexts(text: string, erased: readonly string[]): string {
  let characters: string[] | undefined;
  for (const part of erased)
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) {
      (characters ??= text.split('')).fill(ERASED_CHARACTER, at, at + part.length);
    }
  return characters?.join('') ?? text;
}

/** An event, or a record with the same keys, with `erased` masked in its free text. */
export function maskEvent<Event extends Pick<TaskEvent, 'set'>>(
  event: Event,
  erased: readonly string[],
): Event {
  if (erased.length === 0) return event;
  const mask = (text: string): string => maskTexts(text, erased);
  const masked = mapTexts(
    event,
    (text, key) => (FREE_TEXT_KEYS.has(key) ? mask(text) : text),
    (key) => key === 'extra' || key === 'erase',
  );
  const extra = mapTexts(event.set?.extra, mask);
  return extra === event.set?.extra ? masked : { ...masked, set: { ...masked.set, extra } };
}

/** The lines with `erased` masked in them. A line that has none of these texts is returned as itself. */
export function maskLines<Line extends EventLine>(
  lines: readonly Line[],
  erased: readonly string[],
): Line[] {
  return lines.map((line) => {
    const masked = maskEvent(line.event, erased);
    if (masked === line.event) return line;
    const event = { ...masked, erased: true };
    return { ...line, event, text: JSON.stringify(event) };
  });
}

function keyedStringsOf(value: unknown): { key: string; text: string }[] {
  const strings: { key: string; text: string }[] = [];
  mapTexts(value, (text, key) => (strings.push({ key, text }), text));
  return strings;
}

const stringsOf = (event: TaskEvent): string[] => keyedStringsOf(event).map(({ text }) => text);

/** The texts that `other` has where `masked` has a mask. There are none unless the two agree everywhere else. */
function textsUnderMasks(masked: string, other = ''): string[] {
  if (masked === other || masked.length !== other.length) return [];
  const agrees = masked
    .split('')
    .every(
      (character, at) =>
        [character, other[at]].includes(ERASED_CHARACTER) || character === other[at],
    );
  if (!agrees) return [];
  return [...masked.matchAll(/█+/g)].flatMap(({ 0: mask, index }) => {
    const text = other.slice(index, index + mask.length);
    return text === mask || text.length < SHORTEST_ERASED ? [] : text;
  });
}

/** The texts that are erased in one copy of a line, and that another copy among `lines` still has. */
export function erasedTextsIn(lines: readonly EventLine[]): string[] {
  if (!lines.some(({ event }) => event.erased)) return [];
  const distinct = [...new Map(lines.map(({ text, event }) => [text, event])).values()];
  const texts = new Set<string>();
  for (const copies of groupBy(distinct, ({ id }) => id).values()) {
    if (copies.length === 1) continue;
    const strings = copies.map(stringsOf);
    for (const masked of strings.filter((_, at) => copies[at]?.erased))
      for (const other of strings)
        for (const text of masked.flatMap((one, at) => textsUnderMasks(one, other[at])))
          texts.add(text);
  }
  return [...texts];
}

/** Whether `masked` is `text` with some of it erased. */
export const isMaskOf = (masked: string, text: string): boolean =>
  textsUnderMasks(masked, text).length > 0;

/** The texts that are erased from a task's events, and that the record from which it was imported still has. */
export function erasedTextsOfRecord(events: readonly TaskEvent[], record: unknown): string[] {
  const masked = keyedStringsOf(events.filter(({ erased }) => erased)).filter(({ text }) =>
    text.includes(ERASED_CHARACTER),
  );
  if (masked.length === 0) return [];
  const texts = keyedStringsOf(record).flatMap(({ key, text }) =>
    masked.flatMap((one) => (one.key === key ? textsUnderMasks(one.text, text) : [])),
  );
  // A tag that is masked whole agrees with every other tag of its length.
  return [...new Set(texts)].filter((text) => !holdsText(events, text));
}

/** The lines that a copy with `known` lacks of `incoming`, once the erasures of both are applied. */
export function newLinesAfterErasure<Line extends EventLine>(
  known: readonly EventLine[],
  incoming: readonly Line[],
): Line[] {
  const texts = new Set(known.map(({ text }) => text));
  return maskLines(incoming, erasedTextsIn([...known, ...incoming])).filter(
    ({ text }) => !texts.has(text) && texts.add(text),
  );
}

/** The events of another copy that have a new id or bring an erasure, with the erasures of `known` applied. */
export function eventsToTakeIn(
  known: readonly TaskEvent[],
  incoming: readonly TaskEvent[],
): TaskEvent[] {
  const ids = new Set(known.map(({ id }) => id));
  const linesOf = (events: readonly TaskEvent[]): EventLine[] =>
    events.map((event) => ({ event, text: JSON.stringify(event) }));
  const candidates = [...known, ...incoming].some(({ erased }) => erased)
    ? newLinesAfterErasure(linesOf(known), linesOf(incoming)).map(({ event }) => event)
    : incoming;
  return candidates.filter(({ id, erased }) => erased || !ids.has(id));
}

/** The stored names of the attachments that these events have erased. */
export function erasedFilesOf(events: readonly TaskEvent[]): Set<string> {
  return new Set(events.flatMap(({ type, erase }) => (type === 'changed' && erase?.files) || []));
}

/** The keys under which events hold `text` in any letter case, once it is erased from their free text. */
export function keysStillHolding(events: readonly TaskEvent[], text: string): string[] {
  const keys = new Set<string>();
  // A branch is named after its task's title, with hyphens between the words.
  const spellings = [text.toLowerCase(), text.toLowerCase().replace(/\s+/g, '-')];
  for (const event of events)
    mapTexts(maskEvent(event, [text]), (value, key) => {
      if (spellings.some((wanted) => value.toLowerCase().includes(wanted))) keys.add(key);
      return value;
    });
  return [...keys];
}

/** Whether erasing `text` would change any of these events. */
export function holdsText(events: readonly TaskEvent[], text: string): boolean {
  return events.some((event) => maskEvent(event, [text]) !== event);
}
