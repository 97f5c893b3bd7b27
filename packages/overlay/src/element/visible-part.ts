import { elementAt } from './hit.ts';
import { selfAndAncestors, rectOf } from './tree.ts';

/** How far in from the left a cover is looked for, so as to be past a rounded corner. */
const INSET = 8;

/** Where the sticky or fixed thing ends that is over an element at a point. 0 if there is none. */
function coverBottom(element: Element, x: number, y: number): number {
  const hit = selfAndAncestors(elementAt(x, y));
  const ancestors = selfAndAncestors(element);
  if (hit.includes(element)) return 0;
  const others = hit.filter((node) => !ancestors.includes(node));
  const cover = others.findIndex((node) => /fixed|sticky/.test(getComputedStyle(node).position));
  return Math.max(0, ...others.slice(0, cover + 1).map((node) => rectOf(node).bottom));
}

/** The part of an element that no scrolling ancestor, frame or viewport cuts off, below any sticky header. */
export function visiblePart(element: Element): DOMRect | null {
  let { left, top, right, bottom } = rectOf(element);
  const clips = [new DOMRect(0, 0, innerWidth, innerHeight)];
  let escaped = '';
  for (const current of selfAndAncestors(element)) {
    const { overflow, position } = getComputedStyle(current);
    const containsElement =
      current.localName === 'iframe' ||
      !escaped ||
      (escaped === 'absolute' && position !== 'static');
    if (!containsElement) continue;
    if (current !== element && overflow !== 'visible' && !current.matches('html, body'))
      clips.push(rectOf(current));
    escaped = position === 'fixed' || position === 'absolute' ? position : '';
  }
  for (const clip of clips) {
    left = Math.max(left, clip.left);
    top = Math.max(top, clip.top);
    right = Math.min(right, clip.right);
    bottom = Math.min(bottom, clip.bottom);
  }
  if (left > right || top > bottom) return null;
  const x = left + Math.min(INSET, (right - left) / 2);
  // A hit test goes through an element that takes no pointer events, and finds what is under it.
  while (getComputedStyle(element).pointerEvents !== 'none') {
    const below = coverBottom(element, x, top + 1);
    if (below <= top) break;
    if (below >= bottom) return null;
    top = below;
  }
  return new DOMRect(left, top, right - left, bottom - top);
}
