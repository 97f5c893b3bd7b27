import fs from 'node:fs';
import { expect } from 'vitest';
import { finished, ROOT } from '../support/project.ts';
import { BEADS, byTitle, VIBEFLOW, writeSource } from '../support/sources.ts';
import { test } from '../support/test.ts';

const text = async (project, ...flags) => (await project.run(['export', ...flags])).stdout;

test('an export, imported into an empty board and exported again, is equal', async ({
  sandbox,
  project,
}) => {
  await project.vibe(
    'import',
    writeSource(sandbox, { ...BEADS, ...VIBEFLOW }),
    '--format',
    'vibeflow',
  );
  project.write('.vibe/tasks/0123456789.jsonl', fs.readFileSync(`${ROOT}/docs/sample-run.jsonl`));
  const [id, gone] = [await project.add('Kept', '--unattended'), await project.add('Deleted')];
  for (const content of ['first', 'second'])
    await project.edit(id, '--attach', project.write('notes.md', content));
  await project.edit(gone, '--delete');
  expect(await project.vibe('export', '--output', 'out/board.json')).toMatchObject({
    tasks: 5,
    files: 6,
  });

  const other = sandbox.repo('other');
  expect(await other.vibe('import', project.path('out/board.json'))).toMatchObject({
    format: 'vibe',
    imported: 6,
    skipped: [],
  });
  expect(await text(other)).toBe(project.read('out/board.json'));
  const stored = (one) =>
    Object.entries(one.snapshot()).filter(([file]) => /^\.vibe\/(tasks|files)\//.test(file));
  expect(Object.fromEntries(stored(other))).toEqual(Object.fromEntries(stored(project)));
  expect(await other.get(id)).toMatchObject({ unattended: true, consent: false });

  await Promise.all([project.edit(id, '--comment', 'Later'), other.edit(id, '--title', 'Mine')]);
  const { stdout } = await other.run(['import', '-', '--json'], { input: await text(project) });
  expect(JSON.parse(stdout)).toMatchObject({ imported: 0, updated: 1, unchanged: 5 });
  expect(await other.get(id)).toMatchObject({ title: 'Mine', commentCount: 1 });
});

test.for(['json', 'csv'])(
  'a %s export ends quietly when its reader leaves',
  async (format, { project }) => {
    await project.add('One');
    const child = project.spawn(['export', '--format', format]);
    child.stdout.destroy();
    expect(await finished(child)).toMatchObject({ code: 0, stderr: '' });
  },
);

test('a damaged task in an export costs only itself', async ({ sandbox, project }) => {
  await project.add('One');
  await project.add('Two');
  const file = project.write(
    'board.json',
    (await text(project)).replace('"type":"created"', '"type":7'),
  );
  expect(await sandbox.repo('other').vibe('import', file)).toMatchObject({
    imported: 1,
    skipped: [{ where: 'board.json:2' }],
  });
});

test('in a CSV a cell that starts like a formula stays text, and comes back as it was', async ({
  sandbox,
  project,
}) => {
  const first = await project.add(
    '=SUM(A1)',
    '--description=- one\n"two" three',
    '--tag',
    '@here',
    '--assignee',
    '+1',
  );
  await project.add('中文;=1+1', '--blocked-by', first, '--status', 'backlog');
  await project.vibe('export', '--output', 'tasks.csv');
  const csv = project.read('tasks.csv');
  expect(csv).toBe(`\ufeff${await text(project, '--format', 'csv')}`);
  for (const cell of [
    ",'=SUM(A1),",
    `,"'- one\n""two"" three",`,
    ",'@here,",
    ",'+1,",
    ',"中文;=1+1",',
  ])
    expect(csv).toContain(cell);

  const other = sandbox.repo('other');
  await other.vibe('import', project.path('tasks.csv'));
  expect(await byTitle(other)).toMatchObject({
    '=SUM(A1)': { description: '- one\n"two" three', tags: ['@here'], assignee: '+1' },
    '中文;=1+1': { status: 'backlog', blockedBy: ['=SUM(A1)'] },
  });
  expect(await project.vibe('import', 'tasks.csv')).toMatchObject({
    imported: 0,
    skipped: [{}, {}],
  });
});

test('Markdown has an index, a page a task and the archive by month, and every link leads somewhere', async ({
  sandbox,
  project,
}) => {
  await project.vibe('import', writeSource(sandbox, BEADS));
  const id = await project.add(
    'A | <b>[x]',
    '--attach',
    project.write('notes.md', 'text'),
    '--related',
    'my-app-3',
  );
  await project.edit(id, '--comment', '# Not a heading');
  await project.vibe('export', '--format', 'markdown');
  const out = project.at('board-export');
  expect(out.read('BOARD.md')).toContain(
    `| [A \\| \\<b\\>\\[x\\]](tasks/${id}.md) | todo | Medium |`,
  );
  expect(out.read('BOARD.md')).toMatch(
    /## Archive, 2026-01 \(1\)[^#]*\[Two parents\]\(archive\/2026-01\//,
  );
  expect(out.read(`tasks/${id}.md`)).toContain('> # Not a heading');
  const links = Object.entries(out.snapshot()).flatMap(([file, content]) =>
    [...(content ?? '').matchAll(/\]\((\S+?)\)/g)].map(([, target]) => `${file}/../${target}`),
  );
  expect(links.length).toBeGreaterThan(15);
  expect(links.filter((link) => !out.exists(link))).toEqual([]);

  await project.edit(id, '--set-status', 'done');
  out.write('mine.md', 'Stays');
  await project.vibe('export', '--format', 'markdown');
  expect([out.exists(`tasks/${id}.md`), out.exists('mine.md')]).toEqual([false, true]);
  expect(
    (await project.refused('export', '--format', 'markdown', '--output', '.')).message,
  ).toContain('other files');
});
