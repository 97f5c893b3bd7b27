import { test as base } from '@playwright/test';
import { Sandbox } from '../tests/support/project.ts';

export { expect } from '@playwright/test';

/** Playwright's `test`, with a `sandbox` and a `project` in it. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  sandbox: async ({}, provide) => {
    const sandbox = new Sandbox();
    await provide(sandbox);
    await sandbox.dispose();
  },
  project: ({ sandbox }, provide) => provide(sandbox.repo()),
});
