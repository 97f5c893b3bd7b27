import type { Annotation, Note } from '@vibe/core/internal';
import { componentOf } from './component.ts';
import { describe, textOf } from './element/describe.ts';
import { selectorOf } from './element/selector.ts';
import type { screenshotOf } from './screenshot.ts';
import type { sourceOf } from './source/index.ts';

/** Loads the overlay's lazy chunks. Each entry point has its own way to get them. */
export interface Chunks {
  screenshot(): Promise<{ screenshotOf: typeof screenshotOf }>;
  source(): Promise<{ sourceOf: typeof sourceOf }>;
}

/** What is known of an element: most of it at once, the rest when it comes. Nothing rejects. */
export interface Capture {
  known: Pick<Note, 'annotation' | 'baseline'>;
  source: Promise<Annotation['source']>;
  screenshot: Promise<string | null>;
}

/** Records an element as it is now. */
export function capture(
  element: Element,
  { chunks, scratch, errors }: { chunks: Chunks; scratch: Element; errors: () => string[] },
): Capture {
  const dark = matchMedia('(prefers-color-scheme: dark)').matches;
  return {
    known: {
      annotation: {
        url: location.href,
        selector: selectorOf(element),
        source: null,
        component: componentOf(element),
        text: textOf(element) || null,
        viewport: { width: innerWidth, height: innerHeight },
      },
      baseline: { ...describe(element), consoleErrors: errors(), scheme: dark ? 'dark' : 'light' },
    },
    source: chunks
      .source()
      .then((chunk) => chunk.sourceOf(element))
      .catch(() => null),
    screenshot: chunks
      .screenshot()
      .then((chunk) => chunk.screenshotOf(element, scratch))
      .catch(() => null),
  };
}

/** Makes a note of what is known at once. */
export function noteOf({ known }: Capture, text: string): Note {
  // `randomUUID` is missing on plain http.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const noteId = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { noteId, text, ...known };
}

/** The note with its source and screenshot, or without whichever is not there within `ms`. */
export async function completeNote(note: Note, captured: Capture, ms: number): Promise<Note> {
  let timer = 0;
  const timeout = new Promise<null>((resolve) => (timer = window.setTimeout(resolve, ms, null)));
  const [source, screenshotB64] = await Promise.all([
    Promise.race([captured.source, timeout]),
    Promise.race([captured.screenshot, timeout]),
  ]);
  clearTimeout(timer);
  return {
    ...note,
    annotation: { ...note.annotation, source },
    ...(screenshotB64 && { screenshotB64 }),
  };
}
