// Reads what the frameworks' dev builds leave on an element. It runs on hover, so it fetches nothing.

interface ReactType {
  name?: string;
  displayName?: string;
  /** What `forwardRef` wraps. */
  render?: ReactType;
}

/** A React fiber or, with the fields that have no underscore, the record of a server component. */
export interface ReactNode {
  type?: ReactType | string | null;
  _debugOwner?: ReactNode | null;
  _debugStack?: Error | null;
  _debugSource?: { fileName: string; lineNumber: number; columnNumber?: number } | null;
  memoizedProps?: unknown;
  return?: ReactNode | null;
  child?: ReactNode | null;
  sibling?: ReactNode | null;
  stateNode?: { current?: ReactNode } | null;
  alternate?: ReactNode | null;
  name?: string;
  owner?: ReactNode | null;
  debugStack?: Error | null;
}

interface VueNode {
  /** The component whose template holds the node. For slot content, that is not its parent. */
  ctx?: { vnode: VueNode; type: { name?: string; __file?: string; __hmrId?: string } } | null;
  type?: unknown;
  children?: unknown;
  component?: { subTree: VueNode } | null;
  /** The first and last DOM nodes of a run of static markup. */
  el?: Node | null;
  anchor?: Node | null;
}

interface SvelteLocation {
  file: string;
  line: number;
  column: number;
  /** Only before Svelte 5. */
  char?: number;
  componentTag?: string;
  type?: string;
  parent?: SvelteLocation | null;
}

type DevElement = Element & {
  __vnode?: VueNode;
  __svelte_meta?: { loc: SvelteLocation; parent?: SvelteLocation | null };
};

/** Whether a path or URL is of a dependency, not of the user's own code. */
export const isLibrary = (file: string): boolean => file.includes('node_modules');

/** React swaps two copies of a fiber at each render, and only the root knows which is on screen. */
function currentFiber(fiber: ReactNode): ReactNode {
  if (!fiber.return) return fiber.stateNode?.current ?? fiber;
  for (let child = currentFiber(fiber.return).child; child; child = child.sibling) {
    if (child === fiber.alternate) return child;
    if (child === fiber) break;
  }
  return fiber;
}

/** The element's React fiber, then the component that rendered it, then the one that rendered that. */
export function reactOwners(element: Element): ReactNode[] {
  const fiber = Object.entries(element).find(([key]) => key.startsWith('__reactFiber$'))?.[1];
  let node: ReactNode | null | undefined = fiber && currentFiber(fiber);
  const owners: ReactNode[] = [];
  for (; node; node = node._debugOwner ?? node.owner) owners.push(node);
  return owners;
}

/** Vue inserts long runs of static markup as HTML, so their elements have no node of their own. */
function staticRun(node: VueNode, element: Element): VueNode | undefined {
  if (node.type === Symbol.for('v-stc')) {
    for (
      let sibling = node.el;
      sibling;
      sibling = sibling === node.anchor ? null : sibling.nextSibling
    ) {
      if (sibling.contains(element)) return node;
    }
  }
  const children: VueNode[] = Array.isArray(node.children) ? node.children : [];
  return (node.component ? [node.component.subTree] : children)
    .map((child) => child && staticRun(child, element))
    .find(Boolean);
}

function vueNode(element: DevElement): VueNode | undefined {
  let ancestor: DevElement | null = element;
  while (ancestor && !ancestor.__vnode) ancestor = ancestor.parentElement;
  return ancestor === element
    ? element.__vnode
    : ancestor?.__vnode && staticRun(ancestor.__vnode, element);
}

/** The user's own Vue component that rendered the element. */
export function vueComponent(element: DevElement): { name?: string; __file?: string } | undefined {
  for (let owner = vueNode(element)?.ctx; owner; owner = owner.vnode.ctx) {
    const { __file, __hmrId } = owner.type;
    // Some libraries ship with `__file`, but only what the dev server compiled can be hot-reloaded.
    if (__file && __hmrId && !isLibrary(__file)) return owner.type;
  }
  return undefined;
}

/** The element's markup in a Svelte file or, if a library rendered it, the user's use of that. */
export function svelteLocation({ __svelte_meta: meta }: DevElement): SvelteLocation | undefined {
  if (!meta || !isLibrary(meta.loc.file)) return meta?.loc;
  for (let place = meta.parent; place; place = place.parent) {
    if (place.type === 'component' && !isLibrary(place.file)) return place;
  }
  return undefined;
}

/** The function or class of a component. */
export function renderOf({ type }: ReactNode): ReactType | undefined {
  return typeof type === 'string' ? undefined : (type?.render ?? type ?? undefined);
}

/** Whether the owner of a node is one of the user's components. */
export function isOwnedByUserComponent(node: ReactNode): boolean {
  const owner = node._debugOwner ?? node.owner;
  if (!owner) return false;
  const render = renderOf(owner);
  // Libraries ship compiled for production, so only the user's code calls the dev JSX runtime.
  if (typeof render === 'function' && /jsxDEV|__source/.test(String(render))) return true;
  // Else the JSX is in a function that it called, or on a server, which hides libraries' frames.
  const stack = (node._debugStack ?? node.debugStack)?.stack ?? '';
  const callers = Array.from(stack.matchAll(/^(?:\s*at )?([\w$]+)(?: \(|@)(.*)/gm));
  return (
    /jsxDEV|fakeJSXCallSite/.test(stack) &&
    callers.some(([, name, url = '']) => name === (render ?? owner).name && !isLibrary(url))
  );
}

function reactComponent(element: Element): string | undefined {
  const node = reactOwners(element).find(isOwnedByUserComponent);
  const owner = node?._debugOwner ?? node?.owner;
  if (!owner || typeof owner.type === 'string') return undefined;
  return owner.type?.displayName ?? (renderOf(owner) ?? owner).name;
}

const stem = (file = '') => /([^/\\]+)\.\w+$/.exec(file)?.[1];

/** The name of the user's own component that rendered an element. Null outside a dev build. */
export function componentOf(element: Element): string | null {
  try {
    const vue = vueComponent(element);
    const name = vue
      ? (vue.name ?? stem(vue.__file))
      : (stem(svelteLocation(element)?.file) ?? reactComponent(element));
    // Fast Refresh names an anonymous component `_c`, `_c2` and so on.
    return name && !/^_c\d*$/.test(name) ? name : null;
  } catch {
    // These are the frameworks' internals, which any version may change.
    return null;
  }
}
