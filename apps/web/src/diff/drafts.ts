import { boardKey } from '../api/board.ts';
import type { Signal } from '../view/signal.ts';
import { storedSignals } from '../view/stored.ts';
import { keyOf, type LinePlace } from './places.ts';

/** A comment on a line that has not been sent. */
export interface LineDraft extends LinePlace {
  text: string;
}

/** What a person has noted while reviewing one task. */
export interface Drafts {
  comment: string;
  lines: LineDraft[];
  /** Each viewed file, by {@link viewedKey}. */
  viewed: string[];
}

const NONE: Drafts = { comment: '', lines: [], viewed: [] };
const stored = storedSignals<Drafts>({
  read: (text) => ({ ...NONE, ...(JSON.parse(text ?? '{}') as Partial<Drafts>) }),
  write: (drafts) =>
    drafts.comment || drafts.lines.length + drafts.viewed.length > 0
      ? JSON.stringify(drafts)
      : null,
});

/** A task's drafts, which the browser keeps through a reload and shares between its tabs. */
export function draftsOf(id: string): Signal<Drafts> {
  return stored(boardKey(`vibe.review.${id}`));
}

/** Changes part of a task's drafts. */
export function changeDrafts(id: string, change: Partial<Drafts>): void {
  draftsOf(id).set({ ...draftsOf(id).get(), ...change });
}

/** Forgets a task's drafts, once it is accepted. */
export function dropDrafts(id: string): void {
  draftsOf(id).set(NONE);
}

/** Sets the text of the draft at a place. Null removes the draft. */
export function writeDraft(id: string, place: LinePlace, text: string | null): void {
  const { lines } = draftsOf(id).get();
  const index = lines.findIndex((draft) => keyOf(draft) === keyOf(place));
  const written = text === null ? [] : [{ ...place, text }];
  changeDrafts(id, {
    lines: index < 0 ? [...lines, ...written] : lines.toSpliced(index, 1, ...written),
  });
}

/** The line comments that have any words. */
export function writtenLines({ lines }: Drafts): LineDraft[] {
  return lines.filter(({ text }) => text.trim());
}

/** Names a file as it is now, so that it is no longer viewed once it changes. */
export function viewedKey({ path, blob }: { path: string; blob: string | null }): string {
  return `${blob}:${path}`;
}
