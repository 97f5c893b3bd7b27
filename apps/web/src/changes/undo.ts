import type { InputOf } from '@vibe/api';
import { LIMITS } from '@vibe/core/internal';
import { toast } from 'sonner';
import { api } from '../api/client.ts';
import { isUnreachable } from '../api/failure.ts';
import { t } from './messages.ts';
import { write } from './write.ts';

/** One write to one task. */
export type Write = InputOf<'undoWrites'>['writes'][number];

/** Something that a person did in this page, and that one undo takes back. */
export interface Deed {
  label: string;
  writes: Write[];
  /** Names a text that is being typed. Its saves, one after another, are one deed. */
  typing?: string;
}

type Way = 'undo' | 'redo';

const MOST_DEEDS = 100;
const OFFER_MS = 12_000;
const WORDS = {
  undo: { action: 'Undo', done: 'Undone', failure: 'Not undone', none: 'Nothing to undo' },
  redo: { action: 'Redo', done: 'Redone', failure: 'Not redone', none: 'Nothing to redo' },
} as const;

const stacks: Record<Way, Deed[]> = { undo: [], redo: [] };
let shownToast: string | number | undefined;

/** Notes a deed as the next to be undone. Gives it, unless it wrote nothing. */
export function remember(deed: Deed): Deed | undefined {
  if (deed.writes.length === 0) return undefined;
  const last = stacks.undo.at(-1);
  stacks.redo = [];
  if (deed.typing && last?.typing === deed.typing && last.writes.length < LIMITS.edits) {
    last.writes.push(...deed.writes);
    return last;
  }
  stacks.undo = [...stacks.undo, deed].slice(-MOST_DEEDS);
  return deed;
}

/** One toast at a time, so that its button can mean only one thing. */
function tell(title: string, next?: { way: Way; deed: Deed; description?: string }): void {
  if (shownToast !== undefined) toast.dismiss(shownToast);
  shownToast = toast(
    title,
    next && {
      description: next.description,
      duration: OFFER_MS,
      action: { label: t(WORDS[next.way].action), onClick: () => reverse(next.way, next.deed) },
    },
  );
}

function reverse(way: Way, chosen?: Deed): void {
  const back = way === 'undo' ? 'redo' : 'undo';
  // The deed is looked for in the queue of writes, as it may still be on its way.
  const send = async (): Promise<object> => {
    const deed = stacks[way].findLast((one) => one === (chosen ?? one));
    if (!deed) {
      tell(t(WORDS[way].none));
      return {};
    }
    const drop = (): void => void (stacks[way] = stacks[way].filter((one) => one !== deed));
    const answer = await api.tasks.undo.mutate({ writes: deed.writes }).catch((error: unknown) => {
      // One that is refused would stand for ever in the way of those before it.
      if (!isUnreachable(error)) drop();
      throw error;
    });
    drop();
    const reversed = { label: deed.label, writes: answer.writes };
    stacks[back].push(reversed);
    tell(t(WORDS[way].done), { way: back, deed: reversed, description: deed.label });
    return answer;
  };
  void write([], send, { failure: t(WORDS[way].failure) });
}

/** Says what was done, with a button that takes it back. */
export function offerUndo(deed: Deed): void {
  tell(deed.label, { way: 'undo', deed });
}

/** Takes back the latest deed. */
export function undoLast(): void {
  reverse('undo');
}

/** Does again what was undone last. */
export function redoLast(): void {
  reverse('redo');
}
