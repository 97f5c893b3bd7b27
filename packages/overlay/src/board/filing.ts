import type { Note } from '@vibe/core/internal';
import { completeNote, noteOf, type Capture } from '../capture.ts';
import type { Options } from '../index.ts';
import type { Toast } from '../ui/toast.ts';
import type { Board } from './board.ts';
import { openConfirmWindow, type Receipt } from './handover.ts';
import { pageUrl } from './page-url.ts';

const CAPTURE_TIMEOUT_MS = 8000;
/** A browser lets a page open a window only for a few seconds after a key press. */
const POPUP_CAPTURE_TIMEOUT_MS = 2500;

/** Returns the functions that file a note, directly or through the confirm window, and toast the result. */
export function createFiler(options: Options, board: Board, toast: Toast, signal: AbortSignal) {
  board.onFiled = ({ id, title }, noPicture) =>
    toast.showBriefly(`Filed “${title}”${noPicture ? ' without a picture' : ''}`, {
      label: 'Open',
      href: pageUrl(options, '/kanban', { task: id }),
    });

  const onMessage = ({ origin, data }: MessageEvent<{ vibeReceipt?: Receipt } | null>) => {
    const receipt = origin === options.server && data?.vibeReceipt;
    if (receipt) board.markFiled(receipt.noteId, receipt.task);
  };
  addEventListener('message', onMessage, { signal });

  function confirm(note: Note): void {
    if (openConfirmWindow(options, note))
      toast.showBriefly('Confirm the note in the board’s window.');
    else
      toast.showPersistent('The note is kept.', {
        label: 'Send in a window',
        run: () => confirm(note),
      });
  }

  async function file(capture: Capture, text: string): Promise<void> {
    const draft = noteOf(capture, text);
    const { noteId } = draft;
    // Kept before anything is awaited, as the page may reload at any moment.
    board.unfinished.add(noteId);
    board.outbox.save(draft);
    toast.showPersistent('Sending…');
    const blocked = () => board.failure?.kind === 'blocked';
    const note = await completeNote(
      draft,
      capture,
      blocked() ? POPUP_CAPTURE_TIMEOUT_MS : CAPTURE_TIMEOUT_MS,
    );
    board.outbox.save(note);
    board.unfinished.delete(noteId);
    if (board.failure?.final) board.onChange();
    else await board.sync();

    if (!board.outbox.all().some((kept) => kept.noteId === noteId)) return;
    if (blocked()) return confirm(note);
    const refusal = board.refusals.get(noteId);
    const retryHint =
      !refusal && board.failure?.kind === 'down' ? ', and will be sent when it is back' : '';
    const pictureHint = note.screenshotB64 ? '' : ' It has no picture.';
    toast.showPersistent(
      `${refusal ?? board.failure?.message ?? ''} The note is kept${retryHint}.${pictureHint}`,
      {
        label: 'Send in a window',
        run: () => confirm(note),
      },
    );
  }

  return { file, confirm };
}
