// Gets a script's source map from the page's own dev server, and reads places through it.
import { FlattenMap, originalPositionFor, sourceContentFor } from '@jridgewell/trace-mapping';
import type { TraceMap } from '@jridgewell/trace-mapping';
import { pathOf, type Place } from './place.ts';

const TIMEOUT_MS = 15_000;
/** How React names a script that ran on the server. The number tells its copies apart. */
const SERVER_SCRIPT = /^(?:about|rsc):\/\/React\/[^/]+\/(.+)\?\d+$/;

/** A script and its map. `code` is empty if only the server has it. */
export interface Script {
  code: string;
  map: TraceMap;
  /** How many lines of `code` come before the first line of what ran. */
  linesBefore?: number;
}

/** The URL of Vite's own script, which is under the app's base path. */
export const viteClient = (page: Document): string | undefined =>
  page.querySelector<HTMLScriptElement>('script[src$="/@vite/client"]')?.src;

async function download(url: URL, page: Document): Promise<string> {
  // `defaultView.origin` is the parent's in a frame with no address of its own.
  if (url.origin !== page.defaultView?.origin) throw new Error(`${url.origin} is not the page's`);
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url.href} answered ${response.status}`);
  return response.text();
}

/**
 * Turbopack hot-reloads one module under its chunk's URL plus `?id=`. A stack then counts lines
 * from the module's start, while the server answers with the whole chunk and the chunk's map.
 */
function linesBeforeModule(code: string, url: URL): number {
  const id = url.pathname.includes('/_next/') && url.searchParams.get('id');
  if (!id) return 0;
  const start = code.indexOf(`${JSON.stringify(decodeURIComponent(id))},`);
  if (start < 0) throw new Error(`${url.pathname} no longer holds ${id}`);
  return code.slice(0, start).split('\n').length - 1;
}

/** Fetches the script that a stack names. It throws if the dev server has no map for it. */
export async function loadScript(name: string, page: Document): Promise<Script> {
  const onServer = SERVER_SCRIPT.exec(name)?.[1];
  if (onServer || !/^https?:/.test(name)) {
    const next = page.querySelector<HTMLScriptElement>('script[src*="/_next/"]');
    if (!next) throw new Error(`Only Next.js serves the map of ${name}`);
    const url = new URL('/__nextjs_source-map', next.src);
    url.searchParams.set('filename', onServer ? decodeURI(onServer) : name);
    return { code: '', map: new FlattenMap(await download(url, page)) };
  }

  const code = await download(new URL(name), page);
  const link = Array.from(code.matchAll(/^\/\/# sourceMappingURL=(\S+)/gm)).at(-1)?.[1];
  if (!link) throw new Error(`${name} has no source map`);
  // Decoded here, as a page's `connect-src` may not allow `data:`.
  const inline = /^data:[^,]*;base64,(.*)/.exec(link)?.[1];
  if (inline) {
    const bytes = Uint8Array.from(atob(inline), (char) => char.charCodeAt(0));
    return { code, map: new FlattenMap(new TextDecoder().decode(bytes), name) };
  }
  const url = new URL(link, name);
  const map = new FlattenMap(await download(url, page), url.href);
  return { code, map, linesBefore: linesBeforeModule(code, new URL(name)) };
}

/** Where a line and column of a script come from, and the rest of that line if the map holds it. */
export function originalOf(
  { code, map, linesBefore = 0 }: Script,
  line: number,
  col: number,
): { place: Place; text: string | undefined } | null {
  const found = originalPositionFor(map, { line: linesBefore + line, column: col - 1 });
  if (found.source === null) return null;
  const path = pathOf(found.source);
  // Vite's map names only the file's URL, but its JSX transform leaves the whole path in the code.
  const fullPath: string = JSON.parse(/\b_jsxFileName = (".*")/.exec(code)?.[1] ?? '""');
  const file = fullPath.split('/').at(-1) === path.split('/').at(-1) ? fullPath : path;
  const text = sourceContentFor(map, found.source)?.split('\n')[found.line - 1];
  return {
    place: { file, line: found.line, col: found.column + 1 },
    text: text?.slice(found.column),
  };
}
