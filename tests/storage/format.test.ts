import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../support/project.ts';
import { test } from '../support/test.ts';

const sample = fs.readFileSync(path.join(ROOT, 'docs/sample-task.jsonl'), 'utf8');
const FILE = '.vibe/tasks/4k7m2p9xqa.jsonl';

test("the manual's sample of format 1 opens whole", async ({ project }) => {
  project.write(FILE, sample);
  const { task, notices } = await project.vibe('tasks', '--get', '4k7m');
  expect(notices).toBeUndefined();
  expect(task).toMatchObject({
    title: 'Login redirects to a blank page',
    type: 'Bug',
    status: 'done',
    tags: ['auth'],
    files: ['src/login.ts'],
    branch: 'fix/login',
    verdict: 'pass',
    attachments: [{ name: 'notes.md' }],
    createdAt: '2026-01-05T09:00:00.000Z',
    updatedAt: '2026-01-05T10:00:00.000Z',
  });
  const said = task.activity.filter(({ kind }) => /question|answer|decision|comment/.test(kind));
  expect(said).toMatchObject([
    { text: 'Keep the old URL working?' },
    { text: 'Yes' },
    { kind: 'decision' },
    { id: 'r2g8c5z3b0ke', by: 'claude', agent: true },
    { replyTo: 'r2g8c5z3b0ke' },
  ]);
});

test("the manual's sample of a run opens whole", async ({ project }) => {
  project.write(FILE, fs.readFileSync(path.join(ROOT, 'docs/sample-run.jsonl')));
  const { runs, notices } = await project.vibe('runs');
  expect(notices).toBeUndefined();
  expect(runs).toMatchObject([
    {
      workflow: 'solo',
      outcome: 'passed',
      loops: 1,
      steps: [
        { decision: 'blocked' },
        { decision: 'implemented' },
        { decision: 'failed' },
        { decision: 'implemented' },
        { decision: 'passed' },
      ],
    },
  ]);
  expect(await project.get('4k7m')).toMatchObject({
    status: 'review',
    branch: runs[0].branch,
    checks: [{ name: 'test', exitCode: 0 }],
  });
});

test('what a later version wrote is kept through every rewrite', async ({ project }) => {
  const header = '"at":"2026-01-06T09:00:00Z","by":"dev","clock":1767690000000';
  const later = [
    `{"type":"teleported",${header},"id":"a","set":7}`,
    `{"type":"changed",${header},"id":"b","set":{"title":"New","mood":"calm"},"sketch":[1]}`,
  ];
  project.write(FILE, `${later.join('\n')}\n=======\n${sample}`);
  project.write(`.vibe/files/${/\w{64}\.md/.exec(sample)[0]}`, '');
  await project.vibe('doctor', '--fix');
  await project.vibe('tasks', '--normalize');
  expect(project.read(FILE)).toBe(`${sample}${later.join('\n')}\n`);
  expect((await project.get('4k7m')).title).toBe('New');
});
