// How a note gets to the confirm window, and how the answer gets back.
import type { Note, Pin } from '@vibe/core/internal';
import type { Options } from '../index.ts';
import { pageUrl } from './page-url.ts';

/** Firefox takes URLs of up to 1 MB. */
const MAX_FRAGMENT = 1_000_000;

/** What the confirm window tells the page once the task is filed. */
export interface Receipt {
  noteId: string;
  task: Pin;
}

/** Opens the confirm window on a note. False if the browser would not. */
export function openConfirmWindow(options: Options, note: Note): boolean {
  const { screenshotB64: _screenshot, ...withoutScreenshot } = note;
  const encoded = encodeURIComponent(JSON.stringify(note));
  const fragment =
    encoded.length > MAX_FRAGMENT ? encodeURIComponent(JSON.stringify(withoutScreenshot)) : encoded;
  const url = `${pageUrl(options, '/inject/confirm')}#${fragment}`;
  return open(url, `vibe-${note.noteId}`, 'popup,width=480,height=620') !== null;
}
