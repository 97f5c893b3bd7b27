import { test as base } from 'vitest';
import { Sandbox } from './project.ts';

/** Vitest's `test`, with a `sandbox` and a `project` in it. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  sandbox: async ({}, provide) => {
    const sandbox = new Sandbox();
    await provide(sandbox);
    await sandbox.dispose();
  },
  project: ({ sandbox }, provide) => provide(sandbox.repo()),
});

/** The codes of an envelope's notices. */
export const codes = (envelope) => (envelope.notices ?? []).map(({ code }) => code);
