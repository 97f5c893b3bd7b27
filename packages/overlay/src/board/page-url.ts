import type { Options } from '../index.ts';

/** The address of something on the board's server, with the values that are given as its query. */
export function pageUrl(
  { server, slug }: Options,
  path: string,
  values: Record<string, string | undefined> = {},
): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ board: slug, ...values }))
    if (value) query.set(name, value);
  return [server + path, query.toString()].filter(Boolean).join('?');
}
