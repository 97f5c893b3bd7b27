// Browsers for the people of a team server.
import type { BrowserContextOptions, Page } from '@playwright/test';
import { BoardPage, watchForFaults } from '../apps/web/testing/board-page.ts';
import { expect, test as base } from './fixtures.ts';

/** Someone of `tests/support/team.ts`, whose sign-in a browser takes over. */
interface Person {
  headers: { cookie: string };
}

/** A person's sign-in, as a browser keeps it. */
export const cookiesOf = ({ headers }: Person, url: string) =>
  headers.cookie.split('; ').map((pair) => {
    const [name = '', value = ''] = pair.split(/=(.*)/);
    return { name, value, url };
  });

/** Gives the board in a browser of its own, signed in as that person if one is given. */
type Browse = (url: string, person?: Person, options?: BrowserContextOptions) => Promise<BoardPage>;

/** A test that can `browse`. It fails if a page throws, breaks its CSP or asks another host. */
export const test = base.extend<{ browse: Browse }>({
  browse: async ({ browser }, provide) => {
    const [errors, pages]: [unknown[], Page[]] = [[], []];
    await provide(async (url, person, options) => {
      const page = await browser.newPage(options);
      pages.push(page);
      if (person) await page.context().addCookies(cookiesOf(person, url));
      watchForFaults(page, url, errors);
      return new BoardPage(page, url);
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(errors).toEqual([]);
  },
});

/** Fills a form's fields by their names, and sends it with Enter. */
export async function submit(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields))
    await page.getByLabel(name, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}
