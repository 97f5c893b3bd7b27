import { spawnSync } from 'node:child_process';
import { describe, expect } from 'vitest';
import { mockGitHub } from '../support/github.ts';
import { inReview } from '../support/in-review.ts';
import { codes, test } from '../support/test.ts';

const CONFIG = { accept: 'pr', checks: { test: 'true' } };

/** Clones of a remote on disk. gh wants one on its host too, which git never calls. */
const clonesIn = async (sandbox, names) => {
  const clones = await sandbox.clones(names, async (first) => first.configure(CONFIG));
  clones[0].git('remote', 'add', 'github', 'http://github.localhost/acme/shop.git');
  return clones;
};

describe.skipIf(spawnSync('gh', ['--version']).status !== 0)("with GitHub's gh installed", () => {
  test('accepting opens a pull request, and the task is done once its mark reaches the base', async ({
    sandbox,
  }) => {
    const pulls = await mockGitHub(sandbox);
    const [mine, host] = await clonesIn(sandbox, ['mine', 'host']);
    const { id, branch, tree } = await inReview(
      mine,
      { 'a.txt': 'a' },
      { title: '--help $(id)', commit: false },
    );

    const { task } = await mine.vibe('review', id, '--accept');
    expect(pulls).toMatchObject([
      { title: `--help $(id) [proto:${id}]`, baseRefName: 'main', headRefName: branch },
    ]);
    expect(pulls[0].body).toMatch(
      /## Handoff\s+Did --help \$\(id\)\s+## Evidence\s+- test \(`true`\) is green\./,
    );
    expect(task).toMatchObject({ status: 'review', pullRequest: pulls[0].url });
    expect([tree.exists('.'), mine.exists('a.txt'), (await mine.vibe('review')).total]).toEqual([
      false,
      false,
      0,
    ]);

    await mine.vibe('review', id, '--request-changes', '--comment', 'One more thing');
    await mine.edit(id, '--set-status', 'review', '--comment', 'Second round');
    await mine.vibe('review', id, '--accept');
    expect(pulls).toMatchObject([{ body: expect.stringContaining('Second round') }]);

    host.git('fetch');
    host.git('merge', '--squash', `origin/${branch}`);
    host.commit(`${pulls[0].title} (#1)`);
    expect((await mine.get(id)).status).toBe('review');
    host.git('push');
    expect(codes(await mine.vibe('sync'))).toContain('PULL_REQUEST_LANDED');
    expect(await mine.get(id)).toMatchObject({ status: 'done', pullRequest: pulls[0].url });
    expect((await mine.vibe('review', id)).diff.files).toMatchObject([{ path: 'a.txt' }]);
  });

  test('a gh that is not signed in stops it before the push', async ({ sandbox }) => {
    await mockGitHub(sandbox);
    delete sandbox.env.GH_TOKEN;
    const [mine] = await clonesIn(sandbox, ['mine']);
    const { id, branch } = await inReview(mine, { 'a.txt': 'a' });
    expect(await mine.refused('review', id, '--accept')).toMatchObject({
      code: 'PULL_REQUEST_FAILED',
      message: expect.stringContaining('gh auth login'),
    });
    expect(mine.git('ls-remote', 'origin', branch)).toBe('');
  });
});

test('a repo with no remote is told how to merge instead', async ({ project }) => {
  const { id } = await inReview(project, { 'a.txt': 'a' });
  expect((await project.refused('review', id, '--accept', '--how', 'pr')).suggestion).toContain(
    '--how merge',
  );
});
