import type { Pin } from '@vibe/core/internal';
import { findOne } from '../element/find.ts';
import { isShown, selfAndAncestors, rectOf, type Root } from '../element/tree.ts';
import { visiblePart } from '../element/visible-part.ts';
import { button, h, moveTo } from './dom.ts';

const GAP = 2;
/** How far apart the pins of one element are. */
const STRIDE = 22;

/** A task's element, if its selector finds exactly one. `visit` gets each root searched. */
export const elementOf = ({ selector }: Pin, visit?: (root: Root) => void): Element | null =>
  selector ? findOne(selector, visit) : null;

/** Where a row of pins starts, clear of the first letter: to the left, or above, or at the right. */
function rowStart(element: Element, part: DOMRect, length: number, width: number) {
  if (part.left >= length) return { x: part.left - length, y: part.top };
  // Above an element that is cut off is whatever it has scrolled under.
  const whole = part.top - rectOf(element).top < 1;
  if (whole && part.top >= STRIDE) return { x: part.left, y: part.top - STRIDE };
  return { x: Math.min(part.right + GAP, width - length), y: part.top };
}

/** Whether a modal is over an element: a native one, or a library's, which marks what it covers. */
function isBehind(element: Element, modal: Element | undefined): boolean {
  const ancestors = selfAndAncestors(element);
  return modal
    ? !ancestors.includes(modal)
    : ancestors.some((ancestor) =>
        ancestor.matches('body > :is([inert], [aria-hidden="true"]):not(svg)'),
      );
}

/** The numbered pins, each beside the top left corner of its element. */
export class Pins {
  readonly element = h('div');
  private readonly buttons = new Map<string, HTMLElement>();
  private readonly onClick: (id: string) => void;

  constructor(onClick: (id: string) => void) {
    this.onClick = onClick;
  }

  /** Draws the tasks' pins. With a modal dialog open, only those within it. */
  draw(placed: [Pin, Element | null][], modal: Element | undefined): void {
    for (const [id, pin] of this.buttons) {
      if (placed.some(([task]) => task.id === id)) continue;
      pin.remove();
      this.buttons.delete(id);
    }
    // All reads come before all writes, so the page is laid out once.
    const width = document.documentElement.clientWidth;
    const corners = placed.map(([, element]) => {
      const part = element && isShown(element) && !isBehind(element, modal) && visiblePart(element);
      if (!part) return null;
      const count = placed.filter(([, other]) => other === element).length;
      return rowStart(element, part, count * STRIDE, width);
    });
    for (const [index, [task, element]] of placed.entries()) {
      const pin = this.buttons.get(task.id) ?? this.add(task.id);
      const corner = corners[index];
      const number = `${index + 1}`;
      if (pin.textContent !== number) pin.textContent = number;
      pin.title = task.title;
      pin.ariaLabel = `Pin ${number}: ${task.title}`;
      pin.dataset.status = task.status;
      pin.hidden = !corner;
      if (!corner) continue;
      const before = placed.slice(0, index).filter(([, other]) => other === element).length;
      moveTo(pin, corner.x + before * STRIDE, corner.y);
    }
  }

  private add(id: string): HTMLElement {
    // The sidebar is the keyboard's way to a task, so pins add no stops to the page's tab order.
    const pin = button({ class: 'pin', tabindex: '-1' }, () => this.onClick(id));
    this.buttons.set(id, this.element.appendChild(pin));
    return pin;
  }
}
