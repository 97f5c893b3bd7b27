import { vueComponent } from '../component.ts';
import { fileOnlyPlace, type Place } from './place.ts';
import { reactPlace } from './react.ts';
import { sveltePlace } from './svelte.ts';

function placeFromAttribute(element: Element): Place | null {
  const [, file, line, col] =
    /^(.+):(\d+):(\d+)$/.exec(element.getAttribute('data-vibe-source') ?? '') ?? [];
  return file ? { file, line: Number(line), col: Number(col) } : null;
}

function vuePlace(element: Element): Place | null {
  const file = vueComponent(element)?.__file;
  return file ? fileOnlyPlace(file) : null;
}

/** Where an element is written. Null if that is not known, as it is never guessed. */
export async function sourceOf(element: Element): Promise<Place | null> {
  try {
    return (
      placeFromAttribute(element) ??
      vuePlace(element) ??
      (await sveltePlace(element)) ??
      (await reactPlace(element))
    );
  } catch {
    // A dev server that is down or a framework that has changed must not cost the note.
    return null;
  }
}
