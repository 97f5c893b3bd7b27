// A board with a chat channel, and a schedule whose clock a test can move.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { startDingTalk } from '../../packages/notify/testing/dingtalk-mock.ts';

export const eventually = (look) => expect.poll(look, { timeout: 60_000, interval: 100 });

/** Sets a board up with the mock's app, which `owner` may answer. */
export async function withDingTalk(project) {
  const mock = await startDingTalk();
  project.sandbox.cleanups.unshift(() => mock.close());
  const { apiUrl, clientId, clientSecret } = mock.app;
  const flags = [
    '--api-url',
    apiUrl,
    '--client-id',
    clientId,
    '--client-secret',
    clientSecret,
    '--sender',
    'owner',
  ];
  await project.vibe('notify', 'add', 'dingtalk-app', ...flags);
  const texts = (via) => mock.messages.filter((one) => one.via === via).map(({ text }) => text);
  return {
    mock,
    flags,
    /** What has been sent unasked. */
    sent: (pattern = /./) => texts('people').filter((text) => pattern.test(text)),
    /** Writes to the robot, and gives what it says back. */
    async reply(text, more = {}) {
      const before = texts('session').length;
      await mock.say({ text, sender: 'owner', ...more });
      await eventually(() => texts('session').length).toBeGreaterThan(before);
      return texts('session').slice(before).join('\n');
    },
  };
}

/** Makes it so that the schedule was set some days ago, as if the machine had slept since. */
export function sleepThrough({ sandbox }, days) {
  const folder = path.join(sandbox.env.HOME, '.vibe/private');
  const file = path.join(
    folder,
    fs.readdirSync(folder).find((name) => name.endsWith('.schedule.json')),
  );
  const state = JSON.parse(fs.readFileSync(file, 'utf8'));
  fs.writeFileSync(
    `${file}.new`,
    JSON.stringify({ ...state, setAt: Date.now() - days * 86_400_000 }),
  );
  fs.renameSync(`${file}.new`, file);
}

/** A cron expression for one second of the day, shortly. */
export function shortly() {
  const at = new Date(Date.now() + 3000);
  return {
    time: `${at.getUTCSeconds()} ${at.getUTCMinutes()} ${at.getUTCHours()} * * *`,
    time_zone: 'UTC',
  };
}

/** Has an agent claim a new task and ask about it. */
export async function asked(project, title, ...options) {
  const id = await project.add(title, '--status', 'in-progress', '--as', 'me');
  return {
    id,
    ...(await project.vibe(
      'ask',
      id,
      `About ${title}?`,
      ...options.flatMap((one) => ['--option', one]),
      '--as',
      'me',
    )),
  };
}
