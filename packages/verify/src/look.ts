import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, ElementHandle, Page } from 'playwright-core';
import {
  messageOf,
  Refusal,
  type Annotation,
  type Baseline,
  type Sight,
} from '@vibe/core/internal';
import { checkWebUrl, openBrowser, type BrowserOptions } from './browser.ts';
import type { BrowserState } from './state.ts';

/** One look at one element. */
export interface LookRequest extends BrowserOptions {
  url: string;
  selector: string;
  viewport: Annotation['viewport'];
  scheme: Baseline['scheme'];
  state: BrowserState | undefined;
  /** How long the page has to load. A dev server may compile it first. */
  loadMs: number;
  signal: AbortSignal;
}

/** What was seen, with a PNG of the element if it is visible. */
export interface Look {
  sight: Sight;
  picture: Buffer | null;
}

const [APPEAR_MS, QUIET_MS, ANSWER_MS] = [5000, 2000, 20_000];
const [MARGIN, MOST_ERRORS] = [16, 200];

/** What a person or the saved state has typed is kept out of the picture. */
const NO_VALUES =
  'input:not([type=button], [type=submit], [type=reset]), textarea, select { -webkit-text-fill-color: transparent !important }';

const within = (size: number | undefined, usual: number): number =>
  Math.min(Math.max(Math.round(size || usual), 100), 8000);

function pageDown(url: string, why: string): Refusal {
  const remedy = 'Start the app, or give --url (MCP: url) the address where it runs.';
  return new Refusal('E_PAGE_DOWN', `${url} ${why}.`, remedy, { retryable: true });
}

/** Gathers what the overlay's baseline gathers: `console.error`, and errors that nothing caught. */
function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  const add = (text: string): void => {
    if (errors.length < MOST_ERRORS) errors.push(text.slice(0, 2000));
  };
  page.on('pageerror', (error) =>
    add(error.name ? `${error.name}: ${error.message}` : error.message),
  );
  // The browser's own messages have no arguments. No script can hear those, so no baseline has them.
  page.on(
    'console',
    (message) => message.type() === 'error' && message.args().length > 0 && add(message.text()),
  );
  return errors;
}

async function pictureOf(page: Page, element: ElementHandle): Promise<Buffer | null> {
  await element.scrollIntoViewIfNeeded({ timeout: QUIET_MS }).catch(() => {});
  const box = await element.boundingBox();
  if (!box) return null;
  const [x, y] = [Math.max(0, box.x - MARGIN), Math.max(0, box.y - MARGIN)];
  const clip = {
    x,
    y,
    width: box.x + box.width + MARGIN - x,
    height: box.y + box.height + MARGIN - y,
  };
  // An element that lies outside the page has no picture.
  return page.screenshot({ clip, style: NO_VALUES, animations: 'disabled' }).catch(() => null);
}

async function examine(
  page: Page,
  selector: string,
): Promise<Pick<Sight, 'matches' | 'element'> & Pick<Look, 'picture'>> {
  const probe = fs.readFileSync(path.join(import.meta.dirname, 'overlay/probe.js'), 'utf8');
  const all = `__vibeProbe.findAll(${JSON.stringify(selector)})`;
  // The page may still redirect, which takes the probe away.
  const count = (): Promise<number> =>
    page
      .evaluate<number>(`${probe}\n;(() => { try { return ${all}.length } catch { return -1 } })()`)
      .catch(() => 0);
  const deadline = performance.now() + APPEAR_MS;
  while ((await count()) === 0 && performance.now() < deadline) await sleep(100);
  await page.waitForLoadState('networkidle', { timeout: QUIET_MS }).catch(() => {});
  const matches = await count();
  if (matches < 0)
    throw new Refusal(
      'E_NO_SELECTOR',
      `${selector.slice(0, 200)} is not a CSS selector.`,
      'Give --selector (MCP: selector) one such as #buy.',
    );
  if (matches !== 1) return { matches, element: null, picture: null };

  const handle = (await page.evaluateHandle(`${all}[0]`)).asElement() as ElementHandle;
  const told = await page.evaluate<Omit<NonNullable<Sight['element']>, 'visible'>>(
    `((element) => ({ ...__vibeProbe.describe(element), tag: element.localName, text: __vibeProbe.textOf(element) }))(${all}[0])`,
  );
  const visible = await handle.isVisible();
  return {
    matches,
    element: { ...told, visible },
    picture: visible ? await pictureOf(page, handle) : null,
  };
}

async function visit(
  browser: Browser,
  { url, selector, viewport, scheme, state, loadMs }: LookRequest,
): Promise<Look> {
  const context = await browser.newContext({
    viewport: { width: within(viewport?.width, 1280), height: within(viewport?.height, 800) },
    colorScheme: scheme ?? 'light',
    storageState: state,
    acceptDownloads: false,
    serviceWorkers: 'block',
    // A dev server's certificate is nearly always its own.
    ignoreHTTPSErrors: /^(localhost|127\.0\.0\.1|\[::1\])$/.test(new URL(url).hostname),
  });
  // The overlay, told that a check is looking, draws no pins into the picture.
  await context.addInitScript('globalThis.__vibeChecking = true');
  const page = await context.newPage();
  const consoleErrors = errorsOf(page);
  const response = await page.goto(url, { timeout: loadMs }).catch((error: unknown) => {
    throw pageDown(
      url,
      `did not load: ${
        /net::\w+/.exec(messageOf(error))?.[0] ??
        messageOf(error)
          .split('\n', 1)[0]
          ?.replace(/^page.goto: |\.$/g, '')
      }`,
    );
  });
  const status = response?.status() ?? 200;
  if (status >= 500) throw pageDown(url, `answered with status ${status}`);
  const { picture, ...found } = await examine(page, selector);
  return { sight: { url, finalUrl: page.url(), status, consoleErrors, ...found }, picture };
}

/** Opens a page in a real browser, and looks at one element. */
export async function lookAt(request: LookRequest): Promise<Look> {
  checkWebUrl(request.url);
  const browser = await openBrowser(request);
  // A page whose script never yields would hold every call for ever.
  const stop = AbortSignal.any([request.signal, AbortSignal.timeout(request.loadMs + ANSWER_MS)]);
  const close = (): void => void browser.close();
  stop.addEventListener('abort', close);
  try {
    stop.throwIfAborted();
    const look = await visit(browser, request);
    stop.throwIfAborted();
    return look;
  } catch (error) {
    request.signal.throwIfAborted();
    if (error instanceof Refusal) throw error;
    throw pageDown(
      request.url,
      stop.aborted
        ? 'stopped responding'
        : `could not be looked at: ${messageOf(error).split('\n', 1)[0]}`,
    );
  } finally {
    stop.removeEventListener('abort', close);
    await browser.close();
  }
}
