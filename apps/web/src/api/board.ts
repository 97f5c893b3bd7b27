/** The slug of the team's board that the page is for. Another board is another page load. */
export const BOARD: string | undefined =
  (typeof location !== 'undefined' && new URLSearchParams(location.search).get('board')) ||
  undefined;

/**
 * Replaces a server path's query with this page's team board. On a local board, returns it as it
 * is.
 */
export function onBoard(path: string): string {
  return BOARD ? `${path.replace(/\?.*/s, '')}?board=${encodeURIComponent(BOARD)}` : path;
}

/**
 * Scopes a browser storage key to this board, as a pushed task has the same id on several boards.
 */
export function boardKey(key: string): string {
  return BOARD ? `${key}@${BOARD}` : key;
}

let redirecting = false;

/**
 * `fetch`, except that on a team's board an expired session redirects to sign-in, and then back.
 */
export async function fetchSignedIn(
  target: RequestInfo | URL,
  options?: RequestInit,
): Promise<Response> {
  const response = await fetch(target, options);
  if (response.status !== 401 || !BOARD) return response;
  // Several requests fail together, and a second navigation would abort the first.
  if (!redirecting)
    location.replace(`/team?next=${encodeURIComponent(location.pathname + location.search)}`);
  redirecting = true;
  // The page is unloading, so never settle: there is no failure to show.
  return new Promise(() => {});
}
