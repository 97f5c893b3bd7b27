import { svelteLocation } from '../component.ts';
import { fileOnlyPlace, type Place } from './place.ts';
import { loadScript, viteClient } from './script.ts';

/** A component as Vite compiled it and as it was written, if Vite serves it. */
async function loadComponent(file: string, page: Document) {
  const path = encodeURI(file.startsWith('/') ? `@fs${file}` : file);
  const url = new URL(`../${path}`, viteClient(page) ?? new URL('/', page.baseURI));
  const script = await loadScript(url.href, page).catch(() => null);
  const source = script?.map.sourcesContent?.[script.map.resolvedSources.indexOf(url.href)];
  return script && source ? { code: script.code, lines: source.split('\n') } : null;
}

/** The line and column that Svelte noted for each element of a compiled component. */
function elementPositionsIn(code: string): [number, number][] {
  const lists = Array.from(code.matchAll(/\.FILENAME\], (\[[\d\s,[\]]+)/g), ([, list]) => list);
  const pairs = lists.join().matchAll(/\[\s*(\d+),\s*(\d+)/g);
  return Array.from(pairs, ([, line, column]) => [Number(line), Number(column)]);
}

/** Where a Svelte dev build's element is written or, if in a library, where the user's code used it. */
export async function sveltePlace(element: Element): Promise<Place | null> {
  const loc = svelteLocation(element);
  if (!loc) return null;
  const { file, line, column } = loc;
  // Before Svelte 5, lines were counted in another way.
  if (loc.char !== undefined) return fileOnlyPlace(file);
  const component = await loadComponent(file, element.ownerDocument);
  if (!component) return { file, line, col: column + 1 };

  // Svelte counts lines after the preprocessors have run, and one that compiles the script moves all
  // the markup up or down. The true line is the one that puts every element of the file on a tag.
  const { code, lines } = component;
  const opens = (lineNumber: number, col: number, tag = '') =>
    lines[lineNumber - 1]?.startsWith(`<${tag}`, col);
  const others = elementPositionsIn(code);
  const fitting = lines
    .map((_, index) => index + 1)
    .filter((lineNumber) =>
      [loc.componentTag ?? element.localName, 'svelte:'].some((tag) =>
        opens(lineNumber, column, tag),
      ),
    )
    .filter((lineNumber) => others.every(([other, col]) => opens(other + lineNumber - line, col)));
  const [found, ...otherMatches] = fitting.includes(line) ? [line] : fitting;
  return found && otherMatches.length === 0
    ? { file, line: found, col: column + 1 }
    : fileOnlyPlace(file);
}
