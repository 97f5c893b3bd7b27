import fs from 'node:fs';
import { expect } from 'vitest';
import { startReceiver } from '../../../packages/notify/testing/receiver.ts';
import { test } from '../../support/test.ts';
import { answersTo, Release, RELEASES } from './release.ts';

/** Every release that has been frozen. */
export const VERSIONS = fs.readdirSync(RELEASES).filter((name) => !name.endsWith('.sha256'));

/** Vitest's `test`, with that `release`, and the `receiver` to which its chat channel leads. */
export const testOf = (version) =>
  test.extend({
    receiver: async ({ sandbox }, provide) => {
      const receiver = await startReceiver();
      sandbox.cleanups.push(receiver.close);
      await provide(receiver);
    },
    release: ({ sandbox, receiver }, provide) => provide(new Release(version, sandbox, receiver)),
  });

/** Holds a server to the answers that the release gave. An answer may have gained fields, but no notice. */
export async function expectAnswers(frozen, url, headers) {
  const answers = await answersTo(Object.keys(frozen), url, headers);
  for (const [route, answer] of Object.entries(frozen)) {
    expect.soft({ [route]: answers[route] }).toMatchObject({ [route]: answer });
    expect.soft(answers[route].notices, `the notices of ${route}`).toEqual(answer.notices);
  }
}
