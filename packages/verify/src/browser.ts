import fs from 'node:fs';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import which from 'which';
import { inputTerm, messageOf, Refusal, remedyOf } from '@vibe/core/internal';

const PROGRAMS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
];

const INSTALL_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap(
    (program) =>
      ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) =>
        process.env[name] ? path.join(process.env[name], program) : [],
      ),
  ),
];

const REMEDY = 'Install Chrome or Chromium, or set VIBE_BROWSER to its program.';

/** How to start the browser. */
export interface BrowserOptions {
  /** Variables added to the browser's environment. */
  env: Record<string, string>;
  /** Whether the browser opens a window. */
  visible?: boolean;
}

/** Starts the user's own browser, with an empty profile. Playwright is loaded only here. */
export async function openBrowser({ env, visible = false }: BrowserOptions): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  const configured = process.env.VIBE_BROWSER;
  const candidates = configured
    ? [configured]
    : [...PROGRAMS, ...INSTALL_PATHS, chromium.executablePath()];
  const executablePath = candidates
    .map((candidate) =>
      path.isAbsolute(candidate) ? candidate : which.sync(candidate, { nothrow: true }),
    )
    .find((file) => file && fs.existsSync(file));
  if (!executablePath) {
    throw new Refusal(
      'E_NO_BROWSER',
      configured
        ? `VIBE_BROWSER names ${configured}, which is not there.`
        : 'No Chrome or Chromium was found.',
      REMEDY,
    );
  }
  const launch = (chromiumSandbox: boolean): Promise<Browser> =>
    chromium.launch({
      executablePath,
      chromiumSandbox,
      headless: !visible,
      env: { ...process.env, ...env },
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  try {
    // Chromium's sandbox does not start as root, nor in most containers.
    return await (process.getuid?.() === 0
      ? launch(false)
      : launch(true).catch(() => launch(false)));
  } catch (error) {
    const why = /X ?server|DISPLAY/i.test(messageOf(error))
      ? 'there is no display'
      : messageOf(error).split('\n', 1)[0];
    throw new Refusal(
      'E_NO_BROWSER',
      `${executablePath} did not start: ${why}.`,
      visible
        ? 'Run this on a machine with a display, or give --state a file saved there.'
        : REMEDY,
    );
  }
}

/** Refuses an address that is not a web page's, so that a task can't have a local file opened. */
export function checkWebUrl(url: string): void {
  if (/^https?:$/.test(URL.parse(url)?.protocol ?? '')) return;
  throw new Refusal(
    'E_USAGE',
    `Only http and https pages are opened, and not ${url.slice(0, 80)}.`,
    remedyOf`Give ${inputTerm('--url', 'url')} an address such as http://localhost:5173/.`,
  );
}
