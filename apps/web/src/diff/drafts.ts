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

const EMPTY_DRAFTS: Drafts = { comment: '', lines: [], viewed: [] };
const stored = storedSignals<Drafts>({
  read: (text) => ({ ...EMPTY_DRAFTS, ...(JSON.parse(text ?? '{}') as Partial<Drafts>) }),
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
  draftsOf(id).set(EMPTY_DRAFTS);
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

/** The draft line comments that are not blank. */
export function writtenLines({ lines }: Drafts): LineDraft[] {
  return lines.filter(({ text }) => text.trim());
}

/**
 * The key of a file at its current content, so that it no longer counts as viewed once it changes.
 */
export function viewedKey({ path, blob }: { path: string; blob: string | null }): string {
  return `${blob}:${path}`;
}
