/** What a click on each of the overlay's controls does. `interceptEvents` stops a click before it arrives. */
export const actions = new WeakMap<EventTarget, () => void>();

type Child = Node | string | false | null | undefined;

/** Makes an element. Text goes in as text, never as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** Makes one of the overlay's buttons. */
export function button(
  attributes: Record<string, string>,
  run: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, ...children);
  actions.set(element, run);
  return element;
}

/** Puts an element's top left corner at a point of the viewport. */
export function moveTo({ style }: HTMLElement, x: number, y: number): void {
  style.left = `${x}px`;
  style.top = `${y}px`;
}

/** A number, brought within bounds. The lower one wins. */
export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(value, high));

/** Styles a root by a constructed sheet, which no `style-src` refuses. */
export function adoptStyles(root: Document | ShadowRoot, css: string): void {
  const sheet = new ((root.ownerDocument ?? root).defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
}

/** What the keyboard calls Alt and Ctrl's counterpart. */
export const KEYS = /Mac|iP/.test(globalThis.navigator?.platform ?? '')
  ? { alt: '⌥', submit: '⌘↵' }
  : { alt: 'Alt+', submit: 'Ctrl+↵' };
