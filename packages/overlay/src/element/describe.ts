import type { Baseline } from '@vibe/core/internal';
import { withoutHoverOrFocus } from './at-rest.ts';
import { HOST_TAG, isShown, rectOf } from './tree.ts';

const MAX_HTML = 50_000;
const MAX_TEXT = 300;

/** Takes what was typed or chosen out of the copy of a form control. */
export function clearFormValue(copy: Element): void {
  if (!copy.matches('input, textarea, select, option')) return;
  for (const name of ['value', 'checked', 'selected']) copy.removeAttribute(name);
  if (copy.localName === 'textarea') copy.replaceChildren();
}

function clean(copy: Element): void {
  clearFormValue(copy);
  for (const name of copy.getAttributeNames()) {
    if (name.startsWith('data-vibe-')) copy.removeAttribute(name);
  }
  const { children } = copy.localName === 'template' ? (copy as HTMLTemplateElement).content : copy;
  for (const child of Array.from(children)) {
    // `selectedcontent` mirrors the chosen option, and the overlay's script tag may hold its key.
    if (child.matches(`${HOST_TAG}, selectedcontent, script[src*="/overlay.js"]`)) child.remove();
    else clean(child);
  }
}

function cleanCopy(element: Element): Element {
  // In a document with no window, a copy loads no image and runs no custom element's code.
  const copy = document.implementation.createHTMLDocument('').importNode(element, true);
  clean(copy);
  return copy;
}

/** Cuts text, but not through a surrogate pair. */
const cut = (text: string, length: number) => text.slice(0, length).replace(/[\ud800-\udbff]$/, '');

/** The start of the text that an element shows, on one line. Never an input's value. */
export function textOf(element: Element): string {
  if (element.matches('input, textarea, select')) return '';
  // The `innerText` of what is not drawn is all its text, a textarea's included.
  const shown = isShown(element) ? (element as HTMLElement).innerText : undefined;
  const text = shown ?? cleanCopy(element).textContent;
  return cut(text.replace(/\s+/g, ' ').trim(), MAX_TEXT);
}

/** An element's styles, box and HTML. The overlay and the page check share it, so they compare. */
export function describe(
  element: Element,
): Pick<Baseline, 'styles' | 'box' | 'html' | 'truncated'> {
  const html = cleanCopy(element).outerHTML;
  return withoutHoverOrFocus(element, () => {
    const computed = getComputedStyle(element);
    const names = [...computed].filter((name) => !name.startsWith('-'));
    const { x, y, width, height } = rectOf(element);
    return {
      styles: Object.fromEntries(names.map((name) => [name, computed.getPropertyValue(name)])),
      box: { x: x + scrollX, y: y + scrollY, width, height },
      html: cut(html, MAX_HTML),
      ...(html.length > MAX_HTML && { truncated: true }),
    };
  });
}
