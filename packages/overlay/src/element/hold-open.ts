import { withoutHoverOrFocus } from './at-rest.ts';
import { selectorInRoot } from './selector.ts';
import { focusedElement, selfAndAncestors, rootOf } from './tree.ts';

/** Ancestors with more elements than this are a page's layout, not a menu. */
const MAX_MENU_ELEMENTS = 1500;
const FROZEN_PROPERTIES = [
  'display',
  'visibility',
  'opacity',
  'transform',
  'translate',
  'pointer-events',
];

const isVisible = (element: Element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

/** Freezes an element as it is shown now, with no change to the DOM. Returns a function that undoes this. */
function freezeStyles(element: Element): () => void {
  const root = rootOf(element);
  const style = getComputedStyle(element);
  const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
  const values = FROZEN_PROPERTIES.map(
    (name) => `${name}: ${style.getPropertyValue(name)} !important`,
  );
  sheet.replaceSync(`${selectorInRoot(element)} { ${values.join(';')} }`);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((item) => item !== sheet));
}

/**
 * Keeps showing the menus that only `:hover` or `:focus` shows, as the overlay is about to take the
 * pointer and the focus. Returns a function that releases them.
 */
export function holdOpen(): () => void {
  const hoverOnly = new Set<Element>();
  for (const start of [[...document.querySelectorAll(':hover')].at(-1), focusedElement()]) {
    const container = selfAndAncestors(start ?? null).findLast(
      (element) =>
        start &&
        rootOf(element) === rootOf(start) &&
        element.querySelectorAll('*').length <= MAX_MENU_ELEMENTS,
    );
    if (!start || !container || start === document.body) continue;
    const visible = [...container.querySelectorAll('*')].filter(isVisible);
    withoutHoverOrFocus(start, () =>
      visible.filter((item) => !isVisible(item)).forEach((item) => hoverOnly.add(item)),
    );
  }
  const releases = [...hoverOnly]
    .filter(({ parentElement }) => !parentElement || !hoverOnly.has(parentElement))
    .map(freezeStyles);
  return () => releases.forEach((release) => release());
}
