import type { InputOf } from '@vibe/api';
import { LIMITS } from '@vibe/core/internal';
import { toast } from 'sonner';
import { api } from '../api/client.ts';
import { isUnreachable } from '../api/failure.ts';
import { t } from './messages.ts';
import { write } from './write.ts';

/** One write to one task. */
export type Write = InputOf<'undoWrites'>['writes'][number];

/** A user's action in this page, which one undo takes back. */
export interface UndoEntry {
  label: string;
  writes: Write[];
  /** Identifies the field that is being typed in. Its consecutive saves merge into one entry. */
  mergeKey?: string;
}

type Direction = 'undo' | 'redo';

const MAX_ENTRIES = 100;
const TOAST_MS = 12_000;
const LABELS = {
  undo: { action: 'Undo', done: 'Undone', failure: 'Not undone', none: 'Nothing to undo' },
  redo: { action: 'Redo', done: 'Redone', failure: 'Not redone', none: 'Nothing to redo' },
} as const;

const stacks: Record<Direction, UndoEntry[]> = { undo: [], redo: [] };
let shownToast: string | number | undefined;

/** Pushes an entry on the undo stack and returns it, or returns undefined if it wrote nothing. */
export function recordUndo(entry: UndoEntry): UndoEntry | undefined {
  if (entry.writes.length === 0) return undefined;
  const last = stacks.undo.at(-1);
  stacks.redo = [];
  if (entry.mergeKey && last?.mergeKey === entry.mergeKey && last.writes.length < LIMITS.edits) {
    last.writes.push(...entry.writes);
    return last;
  }
  stacks.undo = [...stacks.undo, entry].slice(-MAX_ENTRIES);
  return entry;
}

/** Shows a toast in place of the previous one, so that its button can mean only one thing. */
function showToast(
  title: string,
  next?: { direction: Direction; entry: UndoEntry; description?: string },
): void {
  if (shownToast !== undefined) toast.dismiss(shownToast);
  shownToast = toast(
    title,
    next && {
      description: next.description,
      duration: TOAST_MS,
      action: {
        label: t(LABELS[next.direction].action),
        onClick: () => reverse(next.direction, next.entry),
      },
    },
  );
}

function reverse(direction: Direction, chosen?: UndoEntry): void {
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  // The entry is looked up from inside the write queue, as its write may still be in flight.
  const send = async (): Promise<object> => {
    const entry = stacks[direction].findLast((candidate) => candidate === (chosen ?? candidate));
    if (!entry) {
      showToast(t(LABELS[direction].none));
      return {};
    }
    const drop = (): void =>
      void (stacks[direction] = stacks[direction].filter((candidate) => candidate !== entry));
    const answer = await api.tasks.undo.mutate({ writes: entry.writes }).catch((error: unknown) => {
      // A refused entry would block the older ones for ever.
      if (!isUnreachable(error)) drop();
      throw error;
    });
    drop();
    const reversed = { label: entry.label, writes: answer.writes };
    stacks[opposite].push(reversed);
    showToast(t(LABELS[direction].done), {
      direction: opposite,
      entry: reversed,
      description: entry.label,
    });
    return answer;
  };
  void write([], send, { failure: t(LABELS[direction].failure) });
}

/** Shows a toast with the entry's label and an Undo button. */
export function offerUndo(entry: UndoEntry): void {
  showToast(entry.label, { direction: 'undo', entry });
}

/** Undoes the user's latest action. */
export function undoLast(): void {
  reverse('undo');
}

/** Does again what was undone last. */
export function redoLast(): void {
  reverse('redo');
}
