import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { noise } from '../support/dummy-secrets.ts';
import { TeamServer } from '../support/team.ts';
import { codes, test } from '../support/test.ts';

// In lower case, as the search indexes keep it.
const TEXT = noise('erased', 24).toLowerCase();
const CONTENT = noise('attached', 24);

/** The files under a folder that hold what was erased. Git's objects are compressed, and so never count. */
function filesHolding(folder) {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name))
    .filter((file) => [TEXT, CONTENT].some((text) => fs.readFileSync(file).includes(text)));
}

function addLeakyTask(project, ...flags) {
  const dump = project.sandbox.folder('outside').write('dump.bin', `\0${CONTENT}`);
  // A long text lies on pages of its own, which SQLite frees without overwriting them.
  const description = `${'Words. '.repeat(2000)}${TEXT}${' Words.'.repeat(2000)}`;
  return project.add(
    `Call ${TEXT}`,
    '--description',
    description,
    '--tag',
    TEXT,
    '--attach',
    dump,
    ...flags,
  );
}

const redact = (project, id) =>
  project.vibe('redact', id, '--text', TEXT, '--attachment', 'dump.bin');

test('nothing is left on disk or in an export, and git’s history is named', async ({
  project,
  sandbox,
}) => {
  const id = await addLeakyTask(project, '--unattended');
  const { commit } = await project.vibe('sync');
  const backup = sandbox.folder('outside').path('before.json');
  await project.vibe('export', '--output', backup);
  project.write('.vibe/local/checks/a.log', `It printed ${TEXT}`);
  project.write(`.vibe/docs/${id}/design.md`, TEXT);
  fs.appendFileSync(project.path(`.vibe/tasks/${id}.jsonl`), `{"comment":"${TEXT}\n`);
  expect((await project.refused('redact', id, '--text', TEXT, '--as', 'bot')).code).toBe(
    'HUMAN_REQUIRED',
  );

  const { history, files } = await redact(project, id);
  expect(history).toEqual({ commits: [commit], pushed: false, paths: [`.vibe/files/${files[0]}`] });
  expect(filesHolding(project.dir)).toEqual([]);
  expect(await project.get(id)).toMatchObject({
    title: `Call ${'█'.repeat(24)}`,
    consent: true,
    attachments: [],
  });

  // Neither an old export nor an old commit brings it back.
  await project.vibe('import', backup);
  project.git('checkout', commit, '--', '.vibe');
  expect((await project.refused('doctor')).problems).toMatchObject([{ kind: 'erased-text' }]);
  const exported = await project.run(['export']);
  expect([exported.stdout.includes(TEXT), exported.stdout.includes('"files":{\n}')]).toEqual([
    false,
    true,
  ]);
  await project.vibe('doctor', '--fix');
  expect(filesHolding(project.dir)).toEqual([]);

  // Nor does a board that is restored from its backup.
  project.git('reset', '--hard');
  project.git('clean', '-xdf');
  expect((await project.get(id)).title).toBe(`Call ${'█'.repeat(24)}`);
  await project.vibe('doctor', '--fix');
  expect(filesHolding(project.dir)).toEqual([]);
});

test('importing a source again does not bring back what was erased', async ({
  project,
  sandbox,
}) => {
  const tag = noise('other', 24).toLowerCase();
  const importRows = (...rows) =>
    project.vibe(
      'import',
      sandbox
        .folder('outside')
        .write('a.csv', ['Key,Title,Description,Labels,Comment', ...rows].join('\n')),
    );
  const rows = [
    `K-1,Call ${TEXT},Ask for ${TEXT},"${TEXT},${tag}",Met ${TEXT}`,
    `K-2,Pay ${TEXT},Soon,,`,
  ];
  await importRows(...rows);
  for (const id of ['K-1', 'K-2']) await project.vibe('redact', id, '--text', TEXT);
  expect(await importRows(...rows)).toMatchObject({ imported: 0, updated: 0, unchanged: 2 });

  // The first row's description grows, and the second row gains the text in new places.
  const { warnings } = await importRows(
    rows[0].replace('Ask for', 'Please ask for'),
    `K-2,Pay ${TEXT},Owed to ${TEXT},,Paid ${TEXT}`,
  );
  const mask = '█'.repeat(24);
  expect(warnings).toMatchObject([
    { why: expect.stringContaining("keeps this board's description") },
  ]);
  expect(await project.get('K-1')).toMatchObject({
    description: `Ask for ${mask}`,
    tags: [mask, tag],
  });
  const second = await project.get('K-2');
  expect(second.description).toBe(`Owed to ${mask}`);
  expect(second.activity.map(({ text }) => text)).toContain(`Paid ${mask}`);
  expect(filesHolding(project.dir)).toEqual([]);
});

test.for([undefined, 'vibe-board'])(
  'the erasure wins when an older clone syncs, with boardBranch %s',
  async (boardBranch, { sandbox }) => {
    const [ann, bob] = await sandbox.clones(['ann', 'bob'], (first) =>
      first.configure({ boardBranch }),
    );
    const share = async (clone) => {
      await clone.vibe('sync');
      if (boardBranch) return;
      clone.git('pull', '--no-rebase', '--no-edit');
      await clone.vibe('sync');
      clone.git('push');
    };
    const id = await addLeakyTask(ann);
    for (const clone of [ann, bob]) await share(clone);
    await bob.edit(id, '--comment', `I called ${TEXT}`);
    expect((await redact(ann, id)).history.pushed).toBe(true);
    for (const clone of [ann, bob, ann]) await share(clone);

    for (const clone of [ann, bob]) {
      expect((await clone.get(id)).activity.map(({ text }) => text)).toContain(
        `I called ${'█'.repeat(24)}`,
      );
      expect(filesHolding(clone.dir)).toEqual([]);
      expect(() =>
        clone.git('grep', '-e', TEXT, '-e', CONTENT, `origin/${boardBranch ?? 'main'}`),
      ).toThrow();
    }
  },
);

test(
  'a team’s database forgets it, although an older clone pushes',
  { tags: 'slow' },
  async ({ sandbox }) => {
    const server = await TeamServer.start(sandbox);
    const [first, second] = await sandbox.clones(['ann', 'bob']);
    const id = await addLeakyTask(first);
    const [ann, bob] = await Promise.all(
      [first, second].map((clone) => server.login(clone, 'admin')),
    );
    await ann.vibe('push');
    await bob.vibe('pull');
    await ann.edit(id, '--comment', `Online, ${TEXT}`);
    await bob.edit(id, '--comment', `Offline, ${TEXT}`, '--offline');
    await server.admin.ask('shareCheckOutput', { log: 'a', output: TEXT });

    await redact(ann, id);
    expect([...filesHolding(server.data), ...filesHolding(ann.dir)]).toEqual([]);
    expect(await bob.vibe('push')).toMatchObject({ events: 1, files: 0 });
    await bob.vibe('pull');
    expect([...filesHolding(server.data), ...filesHolding(bob.dir)]).toEqual([]);
    expect((await server.admin.ask('getTask', { id })).task.commentCount).toBe(2);

    // Only its author edits a comment, and an admin deletes anyone's.
    const member = await server.person('cy');
    const { comment } = await member.ask('addComment', { id, comment: 'Mine' });
    const [{ id: admins }] = (await member.ask('listComments', { id })).comments;
    const outcomes = [
      await member.attempt('editComment', { id, commentId: admins, delete: true }),
      await server.admin.attempt('editComment', { id, commentId: comment.id, comment: 'Yours' }),
      await server.admin.attempt('editComment', { id, commentId: comment.id, delete: true }),
    ];
    expect(outcomes.map(({ status }) => status)).toEqual([403, 403, 200]);
  },
);

test('a comment is edited and deleted from the CLI, MCP and REST, and consent stays', async ({
  project,
}) => {
  const id = await project.add('Task', '--unattended', '--comment', 'Frist');
  const [{ call }, mcp] = await Promise.all([project.serve(), project.mcp()]);
  const comments = async () => (await call('GET', `/api/tasks/${id}/comments`)).comments;
  const [{ id: own }] = await comments();
  const commentId = (await mcp.call('add_comment', { id, comment: 'Secnod' })).comment.id;

  await project.edit(id, '--edit-comment', own, '--comment', 'First');
  await mcp.call('edit_comment', { id, commentId, comment: 'Second' });
  expect(await comments()).toMatchObject(
    ['First', 'Second'].map((text) => ({ text, editedAt: expect.any(String) })),
  );
  expect((await call('GET', '/api/tasks?keyword=frist')).total).toBe(0);
  expect(codes(await call('PATCH', `/api/tasks/${id}/comments/${own}`, { text: 'First' }))).toEqual(
    ['NOTHING_CHANGED'],
  );
  expect((await mcp.call('edit_comment', { id, commentId: own, delete: true })).error.code).toBe(
    'E_FORBIDDEN',
  );

  await project.edit(id, '--delete-comment', commentId);
  const { task } = await call('DELETE', `/api/tasks/${id}/comments/${own}`);
  expect([await comments(), task.commentCount, task.consent]).toEqual([[], 0, true]);
});
