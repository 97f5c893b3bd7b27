import { expect } from 'vitest';
import { Scripted } from '../support/scripted.ts';
import { test } from '../support/test.ts';

test('init --checks names the checks that it has set', async ({ project }) => {
  project.write('package.json', JSON.stringify({ scripts: { test: 'node --test' } }));
  const { stdout } = await project.run(['init', '--checks', '--editor', 'none']);
  expect(stdout).toContain('these checks must pass:\n  test  npm test\n');
});

test("nothing stands between a parked run's question and its options", async ({ project }) => {
  const asks = { decision: 'blocked', question: 'Keep the old URL?', options: ['Yes', 'No'] };
  new Scripted(project, { developer: asks });
  const { stdout } = await project.run(['run', 'solo', 'Move the page']);
  expect(stdout).toContain(
    'Worth a look: The run has changed no file.\nKeep the old URL?\n  - Yes\n  - No\n',
  );
});

test("a workflow's listing keeps the steps that come before its first stage", async ({
  project,
}) => {
  project.write(
    '.vibe/workflows/mine.yaml',
    `roles:
  developer: { uses: builtin/developer, can_edit: true, pass_to: fix }
workflows:
  fix: { uses: fix-loop, pass_to: done }
name: mine
flow: { start: developer }
`,
  );
  const { stdout } = await project.run(['workflow', 'list']);
  expect(stdout).toMatch(/^mine +developer → Checks → Verification /m);
});
