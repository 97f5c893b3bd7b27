import type { Note } from '@vibe/core/internal';
import { completed, noteOf, type Capture } from '../capture.ts';
import type { Options } from '../index.ts';
import type { Toast } from '../ui/toast.ts';
import type { Board } from './board.ts';
import { handOver, type Receipt } from './handover.ts';
import { pageUrl } from './page-url.ts';

const PATIENCE_MS = 8000;
/** A browser lets a page open a window only for a few seconds after a key press. */
const POPUP_PATIENCE_MS = 2500;

/** Takes notes to the board, by whichever way is open, and says what became of them. */
export function filing(options: Options, board: Board, toast: Toast, signal: AbortSignal) {
  board.onFiled = ({ id, title }, noPicture) =>
    toast.passing(`Filed “${title}”${noPicture ? ' without a picture' : ''}`, {
      label: 'Open',
      href: pageUrl(options, '/kanban', { task: id }),
    });

  const onMessage = ({ origin, data }: MessageEvent<{ vibeReceipt?: Receipt } | null>) => {
    const receipt = origin === options.server && data?.vibeReceipt;
    if (receipt) board.filed(receipt.noteId, receipt.task);
  };
  addEventListener('message', onMessage, { signal });

  function confirm(note: Note): void {
    if (handOver(options, note)) toast.passing('Confirm the note in the board’s window.');
    else
      toast.lasting('The note is kept.', { label: 'Send in a window', run: () => confirm(note) });
  }

  async function file(from: Capture, text: string): Promise<void> {
    const draft = noteOf(from, text);
    const { noteId } = draft;
    // Kept before anything is awaited, as the page may reload at any moment.
    board.unfinished.add(noteId);
    board.outbox.keep(draft);
    toast.lasting('Sending…');
    const blocked = () => board.failure?.why === 'blocked';
    const note = await completed(draft, from, blocked() ? POPUP_PATIENCE_MS : PATIENCE_MS);
    board.outbox.keep(note);
    board.unfinished.delete(noteId);
    if (board.failure?.final) board.onChange();
    else await board.sync();

    if (!board.outbox.all().some((kept) => kept.noteId === noteId)) return;
    if (blocked()) return confirm(note);
    const refusal = board.refusals.get(noteId);
    const later =
      !refusal && board.failure?.why === 'down' ? ', and will be sent when it is back' : '';
    const lack = note.screenshotB64 ? '' : ' It has no picture.';
    toast.lasting(`${refusal ?? board.failure?.message ?? ''} The note is kept${later}.${lack}`, {
      label: 'Send in a window',
      run: () => confirm(note),
    });
  }

  return { file, confirm };
}
