// Remakes the pictures in docs/images from a fresh example project, or puts them in the folder given.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from './chromium.ts';
import { scenesOf, type Scene } from './screenshots/scenes.ts';
import { Stage } from './screenshots/stage.ts';
import { showTeamBoard } from './screenshots/team.ts';
import { playDay } from './screenshots/day.ts';

const images = path.resolve(process.argv[2] ?? path.join(import.meta.dirname, '../docs/images'));

/** Takes one picture of a new page, once `show` has made it ready. */
async function shoot(
  browser: Browser,
  name: string,
  show: (page: Page) => Promise<void>,
  height = 860,
): Promise<void> {
  const viewport = { width: 1440, height };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, locale: 'en-US' });
  await show(page);
  await page.mouse.move(0, 0);
  await page.waitForFunction('[...document.images].every((image) => image.complete)');
  const file = path.join(images, `${name}.png`);
  await page.screenshot({ path: file, animations: 'disabled' });
  await page.close();
  console.log(path.relative('', file));
}

async function showScene(page: Page, boardLink: string, { query, prepare }: Scene): Promise<void> {
  await page.goto(`${boardLink}&${query}`, { waitUntil: 'commit' });
  await page.waitForURL((url) => !url.searchParams.has('token'), { waitUntil: 'networkidle' });
  await prepare(page);
}

const executablePath = findChromium();
const browser = await chromium.launch({ executablePath });
const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vibe-screenshots-')));
const stage = new Stage(folder, executablePath);
try {
  const day = await playDay(stage, browser);
  const boardLink = `${day.boardUrl}/kanban?token=${stage.token()}`;
  for (const [name, scene] of Object.entries(scenesOf(day)))
    await shoot(browser, name, (page) => showScene(page, boardLink, scene), scene.height);
  await shoot(browser, 'team-board', (page) => showTeamBoard(page, stage), 560);
} finally {
  await browser.close();
  await stage.close();
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
