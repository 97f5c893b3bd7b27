// A lazy chunk: the library in it is as large as the rest of the overlay.
import { createContext, destroyContext, domToForeignObjectSvg } from 'modern-screenshot';
import { clearFormValue } from './element/describe.ts';
import { HOST_TAG, selfAndAncestors, parentOf } from './element/tree.ts';

const MARGIN = 16;
const MAX_SIDE = 2000;
/** Copying styles takes about a millisecond an element, during which the page stands still. */
const MAX_ELEMENTS = 400;
const FETCH_MS = 2000;
/** Styles for the container's copy. It fills the picture, so what placed and bounded it in the page must not apply. */
const RESET_PLACEMENT = {
  transform: 'none',
  translate: 'none',
  maxWidth: 'none',
  maxHeight: 'none',
};

/** The nearest ancestor that holds the area, or the furthest that is worth drawing. */
function containerFor(element: Element, area: DOMRect): Element {
  let container = element;
  for (let parent = parentOf(container); parent; parent = parentOf(container)) {
    const { position, display } = getComputedStyle(container);
    const { left, top, right, bottom } = container.getBoundingClientRect();
    const containsArea =
      left <= area.left && top <= area.top && right >= area.right && bottom >= area.bottom;
    const drawable =
      !('ownerSVGElement' in container) && !/^(inline|contents|table-.*)$/.test(display);
    const floats = position === 'fixed' || position === 'absolute';
    const costly = parent.querySelectorAll('*').length > MAX_ELEMENTS;
    if (container.matches('html, body') || (drawable && (containsArea || floats))) break;
    if (costly && !('ownerSVGElement' in container)) break;
    container = parent;
  }
  return container;
}

/** The top margin that first children push out through the container, and that would shift its copy. */
function collapsedMargin(container: Element): number {
  const { top } = container.getBoundingClientRect();
  const first = (parent: Element) =>
    [...parent.children].find((child) => child.getBoundingClientRect().height > 0);
  let margin = 0;
  for (
    let current = first(container);
    current?.getBoundingClientRect().top === top;
    current = first(current)
  ) {
    margin = Math.max(margin, parseFloat(getComputedStyle(current).marginTop));
  }
  return margin;
}

function prepareCopy(copy: Node): void {
  if (copy.nodeType !== Node.ELEMENT_NODE) return;
  const element = copy as HTMLElement;
  // A copy is not open, so it would not be drawn.
  element.removeAttribute('popover');
  // A button's value is its label.
  if (element.matches('input:is([type=submit], [type=button], [type=reset])')) return;
  clearFormValue(element);
  // In the text's own colour, a placeholder would pass for a value.
  if (element.matches('input, textarea')) element.style.webkitTextFillColor = '#888';
  if (element.localName === 'select') element.replaceChildren();
}

async function renderSvg(
  container: Element,
  scratch: Element,
  fonts: boolean,
): Promise<SVGElement> {
  const context = await createContext(container, {
    timeout: FETCH_MS,
    font: fonts && {},
    features: { restoreScrollPosition: true },
    filter: (node) => (node as Element).localName !== HOST_TAG,
    onCloneEachNode: prepareCopy,
    style: { margin: `${-collapsedMargin(container)}px 0 0`, ...RESET_PLACEMENT },
  });
  // The library's own frame would go into the page's body, by a `srcdoc` that Trusted Types refuse.
  context.sandbox = scratch.appendChild(document.createElement('iframe'));
  try {
    return await domToForeignObjectSvg(context);
  } finally {
    destroyContext(context);
  }
}

/** A PNG, in base 64, of an element and what is just around it. `scratch` is a hidden element. */
export async function screenshotOf(element: Element, scratch: Element): Promise<string> {
  const box = element.getBoundingClientRect();
  const side = (length: number) => Math.min(Math.round(length) + 2 * MARGIN, MAX_SIDE);
  const area = new DOMRect(box.x - MARGIN, box.y - MARGIN, side(box.width), side(box.height));
  const container = containerFor(element, area);
  const containerRect = container.getBoundingClientRect();
  // Embedding fonts needs a style element, which a strict `style-src` refuses.
  const svg = await renderSvg(container, scratch, true).catch(() =>
    renderSvg(container, scratch, false),
  );

  const { width, height } = area;
  svg.querySelector('foreignObject')?.setAttribute('width', `${containerRect.width}`);
  svg.querySelector('foreignObject')?.setAttribute('height', `${containerRect.height}`);
  svg.querySelector('foreignObject')?.setAttribute('overflow', 'visible');
  svg.setAttribute(
    'viewBox',
    `${area.x - containerRect.x} ${area.y - containerRect.y} ${width} ${height}`,
  );
  svg.setAttribute('width', `${width}`);
  svg.setAttribute('height', `${height}`);
  // oxlint-disable-next-line no-control-regex -- XML allows none of these
  const xml = new XMLSerializer().serializeToString(svg).replace(/[\0-\b\v\f\x0e-\x1f]/g, '');
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(xml)}`;
  // Throws where `img-src` refuses the image. No picture is better than an empty one.
  await image.decode();

  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context2d = canvas.getContext('2d');
  if (!context2d) throw new Error('The browser gave no canvas to draw on.');
  const { colorScheme } = getComputedStyle(document.documentElement);
  const dark =
    colorScheme.includes('dark') &&
    (!colorScheme.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  const behind = selfAndAncestors(
    container.localName === 'body' ? container : parentOf(container),
  ).toReversed();
  const colours = behind.map((ancestor) => getComputedStyle(ancestor).backgroundColor);
  for (const colour of [dark ? '#121212' : '#fff', ...colours]) {
    context2d.fillStyle = colour;
    context2d.fillRect(0, 0, width, height);
  }
  context2d.drawImage(image, 0, 0);
  return canvas.toDataURL('image/png').replace(/^.*,/, '');
}
