import { pageUrl } from '../board/page-url.ts';

/** The board whose page this is. */
export const HERE = {
  server: location.origin,
  slug: new URLSearchParams(location.search).get('board') ?? undefined,
};

/** Calls the board from one of its own pages. Throws an error that is fit to show. */
export async function api<T>(method: string, route: string, body?: object): Promise<T> {
  const response = await fetch(pageUrl(HERE, `/api/${route}`), {
    method,
    ...(body && { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }),
  }).catch(() => {
    throw new Error('The board is not answering. Start it with `vibe serve`, and try again.');
  });
  const answer = await response.json();
  if (!answer.ok) throw new Error(`${answer.error.message} ${answer.error.suggestion ?? ''}`);
  return answer;
}
