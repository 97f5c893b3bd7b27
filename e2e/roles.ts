import type { Locator, Page } from '@playwright/test';

const byRole =
  (role: Parameters<Page['getByRole']>[0]) =>
  (within: Page | Locator, name: string | RegExp): Locator =>
    within.getByRole(role, { name, exact: true });

/** The button with just this name. */
export const button = byRole('button');

/** The region with just this name. */
export const region = byRole('region');
