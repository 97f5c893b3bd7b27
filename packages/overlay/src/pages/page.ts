/** The page's element with an id. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as T;
}

/** Runs `work`, and shows its error in the page's alert if it fails. */
export function attempt(work: () => Promise<void>): void {
  byId('error').textContent = '';
  work().catch((error: Error) => (byId('error').textContent = error.message));
}
