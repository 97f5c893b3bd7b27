// A frame's elements are instances of that frame's classes, so nothing here uses `instanceof`.

/** The tag of the one element that the overlay adds to a page. */
export const HOST_TAG = 'vibe-overlay';

/** What a selector's part is looked up in. */
export type Root = Document | ShadowRoot;

/** The document or shadow root that holds an element. */
export const rootOf = (element: Element): Root => element.getRootNode() as Root;

/** The document of a same-origin frame, and else null. */
export const documentIn = (element: Element): Document | null =>
  (element as HTMLIFrameElement).contentDocument ?? null;

/** The open shadow root or same-origin document that an element holds. */
export const innerRootOf = (element: Element): Root | null =>
  element.shadowRoot ?? documentIn(element);

/** The shadow host or frame that holds a root. Null for the overlay's own document. */
export function hostOf(root: Root): Element | null {
  if (root === document) return null;
  return root.nodeType === Node.DOCUMENT_NODE
    ? ((root as Document).defaultView?.frameElement ?? null)
    : ((root as ShadowRoot).host ?? null);
}

/** An element's parent, out of shadow roots and frames too. */
export const parentOf = (element: Element): Element | null =>
  element.parentElement ?? hostOf(rootOf(element));

/** An element and all that hold it, innermost first. */
export function selfAndAncestors(element: Element | null): Element[] {
  const all: Element[] = [];
  for (let current = element; current; current = parentOf(current)) all.push(current);
  return all;
}

/** The element that has the focus, inside shadow roots and frames too. */
export function focusedElement(root: Root = document): Element | null {
  const active = root.activeElement;
  const inner = active && innerRootOf(active);
  return (inner && focusedElement(inner)) ?? active;
}

/** Where a document's viewport starts in the overlay's own. */
export function offsetOf(owner: Document): { x: number; y: number } {
  const frame = hostOf(owner);
  if (!frame) return { x: 0, y: 0 };
  const { x, y } = rectOf(frame);
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return {
    x: x + frame.clientLeft + parseFloat(paddingLeft),
    y: y + frame.clientTop + parseFloat(paddingTop),
  };
}

/** An element's box in the viewport of the overlay's own document. */
export function rectOf(element: Element): DOMRect {
  const own = element.getBoundingClientRect();
  const { x, y } = offsetOf(element.ownerDocument);
  return new DOMRect(own.x + x, own.y + y, own.width, own.height);
}

/** Whether an element is drawn at all, on screen or not. */
export const isShown = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true });
