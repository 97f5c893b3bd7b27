import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from 'playwright-core';
import { Refusal } from '@vibe/core/internal';
import { checkWebUrl, openBrowser, type BrowserOptions } from './browser.ts';

/** Cookies and local storage, as Playwright saves them. */
export type BrowserState = Awaited<ReturnType<BrowserContext['storageState']>>;

const SAVE_EVERY_MS = 500;

/**
 * Parses a saved browser state. `file` names it in the error, which never quotes `text`, as that
 * holds secrets.
 */
export function parseState(text: string, file: string): BrowserState {
  try {
    const { cookies, origins = [] } = JSON.parse(text) as Partial<BrowserState>;
    if (
      cookies?.every(({ name }) => typeof name === 'string') &&
      origins.every(({ origin }) => URL.canParse(origin))
    )
      return { cookies, origins };
  } catch {
    // It is refused below.
  }
  throw new Refusal(
    'E_USAGE',
    `${file} is not a saved browser state.`,
    'Give --state a file of the form {"cookies": […], "origins": […]}, or use --sign-in.',
  );
}

/**
 * A browser state with the local storage of origin `from` copied to origin `to`, as a preview has
 * a port of its own.
 */
export function withLocalStorageCopied(
  state: BrowserState,
  from: string,
  to: string,
): BrowserState {
  if (state.origins.some(({ origin }) => origin === to)) return state;
  const copies = state.origins
    .filter(({ origin }) => origin === from)
    .map((entry) => ({ ...entry, origin: to }));
  return { ...state, origins: [...state.origins, ...copies] };
}

/** Opens a window for a person to sign in, and gives the state as it was when they closed it. */
export async function signIn(
  url: string,
  state: BrowserState | undefined,
  { env, signal }: BrowserOptions & { signal: AbortSignal },
): Promise<BrowserState> {
  checkWebUrl(url);
  const browser = await openBrowser({ env, visible: true });
  try {
    const context = await browser.newContext({ storageState: state, viewport: null });
    // A page that is down says so in the window.
    await (await context.newPage()).goto(url).catch(() => {});
    const origins = new Map(
      state?.origins.map(({ origin, localStorage }) => [origin, localStorage]),
    );
    let cookies = await context.cookies();
    // Closing the last window ends the browser, so the state is polled until then. `storageState`
    // would flash tabs open.
    while (context.pages().length > 0 && !signal.aborted) {
      cookies = await context.cookies().catch(() => cookies);
      for (const page of context.pages()) {
        const stored = await page
          .evaluate<[string, [string, string][]]>('[location.origin, Object.entries(localStorage)]')
          .catch(() => null);
        if (stored)
          origins.set(
            stored[0],
            stored[1].map(([name, value]) => ({ name, value })),
          );
      }
      await sleep(SAVE_EVERY_MS);
    }
    return {
      cookies,
      origins: [...origins].map(([origin, localStorage]) => ({ origin, localStorage })),
    };
  } finally {
    await browser.close();
  }
}
