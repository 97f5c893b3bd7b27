import { isOwnedByUserComponent, isLibrary, reactOwners, type ReactNode } from '../component.ts';
import { jsxCalls, type JsxCall } from './jsx-calls.ts';
import { latestElement, returnedCalls } from './latest-render.ts';
import { fileOnlyPlace, pathOf, type Place } from './place.ts';
import { loadScript, originalOf, viteClient, type Script } from './script.ts';
import { framesOf } from './stack.ts';

/** What is found for JSX in a dependency, which sends the search on to the component's user. */
const LIBRARY = Symbol('library');
type Found = Place | typeof LIBRARY | null;

/** Maps a place that the JSX compiler noted, as some of Vite's plugins add lines before it runs. */
function mapCompilerPosition(script: Script, line: number, col: number | undefined): Place | null {
  const call = jsxCalls(script.code).find(
    (candidate) => candidate.line === line && candidate.col === col,
  );
  if (!call) return null;
  const before = script.code.slice(0, call.offset).split('\n');
  return originalOf(script, before.length, (before.at(-1)?.length ?? 0) + 1)?.place ?? null;
}

/** An element's place from `_debugSource`, in which React 18 keeps what the compiler noted. */
async function fromDebugSource(
  debugSource: NonNullable<ReactNode['_debugSource']>,
  page: Document,
) {
  const { fileName, lineNumber, columnNumber } = debugSource;
  const file = pathOf(fileName);
  const vite = viteClient(page);
  if (isLibrary(file)) return LIBRARY;
  if (!vite) return { file, line: lineNumber, col: columnNumber ?? null };
  const url = new URL(`../@fs/${encodeURI(file.replace(/^\//, ''))}`, vite);
  const script = await loadScript(url.href, page).catch(() => null);
  return {
    ...((script && mapCompilerPosition(script, lineNumber, columnNumber)) ?? fileOnlyPlace(file)),
    file,
  };
}

/** An element's place from the stack of the call that made it, which React 19 keeps. */
async function fromStack(stack: string, node: ReactNode, page: Document): Promise<Found> {
  // React records only so many stacks a second, and gives the other elements this one.
  if (stack.includes('UnknownOwner')) return null;
  for (const { url, line, col } of framesOf(stack)) {
    if (isLibrary(url)) continue;
    const found = originalOf(await loadScript(url, page), line, col);
    if (!found) return null;
    if (isLibrary(found.place.file)) continue;
    // The map is of the file as it is now, which may not be the file that ran.
    const tag = /^<([a-z][\w-]*)(?![\w.-])/.exec(found.text ?? '')?.[1];
    const fits = tag ? tag === node.type : /^(<|[\w.]*createElement)/.test(found.text ?? '<');
    return fits ? found.place : null;
  }
  return LIBRARY;
}

/** The place of JSX that was found in a component's running code. `url` is that of its script. */
async function fromCall(call: JsxCall, url: string, page: Document): Promise<Place | null> {
  const script = await loadScript(url, page);
  if (!call.file) return mapCompilerPosition(script, call.line, call.col);
  const noted = pathOf(call.file);
  const fullPath = script.map.resolvedSources
    .map(pathOf)
    .find((file) => file.endsWith(`/${noted}`));
  return { file: fullPath ?? noted, line: call.line, col: call.col };
}

async function placeOf(node: ReactNode, page: Document): Promise<Found> {
  if (node._debugSource) return fromDebugSource(node._debugSource, page);
  const first = (node._debugStack ?? node.debugStack)?.stack;
  if (!first) return LIBRARY;
  const latest = node.alternate ? latestElement(node)?._debugStack?.stack : first;
  if (latest) return fromStack(latest, node, page);

  const [call, ...others] = returnedCalls(node);
  const url = framesOf(first)[0]?.url;
  if (!call || !url) {
    const found = await fromStack(first, node, page);
    return found && found !== LIBRARY ? fileOnlyPlace(found.file) : found;
  }
  const place = await fromCall(call, url, page);
  return place && others.length > 0 ? fileOnlyPlace(place.file) : place;
}

/** Where a React dev build's element is written or, if in a library, where the user's code used it. */
export async function reactPlace(element: Element): Promise<Place | null> {
  let node: ReactNode | null | undefined = reactOwners(element)[0];
  while (node) {
    const found = await placeOf(node, element.ownerDocument);
    if (found !== LIBRARY) return found;
    // The user's own component made it, so the next place would be an ancestor's.
    if (isOwnedByUserComponent(node)) return null;
    node = latestElement(node)?._owner ?? node._debugOwner ?? node.owner;
  }
  return null;
}
