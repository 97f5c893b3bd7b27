import { HOST_TAG, documentIn, innerRootOf, offsetOf, parentOf, rectOf, rootOf } from './tree.ts';
import type { Root } from './tree.ts';

const isPage = (element: Element) => !element.matches(`${HOST_TAG}, head, script, style, template`);

function covers(element: Element, x: number, y: number): boolean {
  const { left, right, top, bottom } = rectOf(element);
  return x >= left && x < right && y >= top && y < bottom;
}

/** The page's innermost element at a point of the viewport, under the overlay. */
export function elementAt(x: number, y: number, root: Root = document): Element | null {
  const offset = offsetOf(root.ownerDocument ?? root);
  const top = root.elementsFromPoint(x - offset.x, y - offset.y).find(isPage);
  if (!top) return null;
  // A shadow root also answers with what is slotted into it, and with its own host.
  if (rootOf(top) !== root) return null;
  const inner = innerRootOf(top);
  const found = (inner && elementAt(x, y, inner)) ?? top;
  // Many styles take a disabled control out of hit testing.
  const disabled = [...found.querySelectorAll(':disabled, [aria-disabled="true"]')].find(
    (control) => getComputedStyle(control).pointerEvents === 'none' && covers(control, x, y),
  );
  return disabled ?? found;
}

const childrenOf = (element: Element | null): Element[] => {
  if (!element) return [];
  const roots = [element.shadowRoot, documentIn(element), element];
  return roots
    .flatMap((root) => [...(root?.children ?? [])])
    .filter(
      (child) => isPage(child) && child.getClientRects().length + child.childElementCount > 0,
    );
};

/** The element that an arrow key leads to. `trail` holds those come up from, to go back down by. */
export function neighbour(element: Element, key: string, trail: Element[]): Element | undefined {
  const parent = parentOf(element);
  if (key === 'ArrowUp') {
    if (parent) trail.push(element);
    return parent ?? undefined;
  }
  if (key === 'ArrowDown') {
    const last = trail.pop();
    return last && parentOf(last) === element ? last : childrenOf(element)[0];
  }
  const siblings = childrenOf(parent);
  return siblings[siblings.indexOf(element) + (key === 'ArrowLeft' ? -1 : 1)];
}

/** Scrolls what a wheel at an element would have, had the overlay not been in between. */
export function scrollUnder(element: Element | null, left: number, top: number): boolean {
  for (
    let current = element;
    current && current !== document.body;
    current = current.assignedSlot ?? parentOf(current)
  ) {
    if (current === document.documentElement) break;
    const scrolls =
      current === current.ownerDocument.scrollingElement ||
      /auto|scroll/.test(getComputedStyle(current).overflow);
    if (!scrolls) continue;
    const x = current.scrollLeft;
    const y = current.scrollTop;
    current.scrollBy({ left, top, behavior: 'instant' });
    if (current.scrollLeft !== x || current.scrollTop !== y) return true;
  }
  return false;
}
