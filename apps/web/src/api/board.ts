/** The slug of the team's board that the page is for. Another board is another page load. */
export const BOARD: string | undefined =
  (typeof location !== 'undefined' && new URLSearchParams(location.search).get('board')) ||
  undefined;

/** A path on the server, for this page's board. */
export function onBoard(path: string): string {
  return BOARD ? `${path.replace(/\?.*/s, '')}?board=${encodeURIComponent(BOARD)}` : path;
}

/** A key in the browser's storage that is this board's alone. A pushed task has one id on many. */
export function boardKey(key: string): string {
  return BOARD ? `${key}@${BOARD}` : key;
}

let leaving = false;

/** Asks the server. On a team's board, someone whose session has ended signs in and comes back. */
export async function fetchSignedIn(
  target: RequestInfo | URL,
  options?: RequestInit,
): Promise<Response> {
  const response = await fetch(target, options);
  if (response.status !== 401 || !BOARD) return response;
  // Several requests fail together, and a second navigation would abort the first.
  if (!leaving)
    location.replace(`/team?next=${encodeURIComponent(location.pathname + location.search)}`);
  leaving = true;
  // The page is on its way out, and has no failure to show.
  return new Promise(() => {});
}
