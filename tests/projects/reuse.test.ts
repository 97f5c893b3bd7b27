// An install and a check are not repeated where the result is known, and nothing that an agent did passes for one.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { describe, expect, vi } from 'vitest';
import { isInstalled } from '../../scripts/programs.ts';
import { inReview } from '../support/in-review.ts';
import { finished } from '../support/project.ts';
import { codes, test } from '../support/test.ts';

const SLOW = { tags: 'slow' };
const PATIENTLY = { timeout: 30_000, interval: 50 };

/** Claims a new task. `isCopied` is whether its packages came from an earlier install. */
async function claim(project, env = {}) {
  const id = await project.add('A job');
  const args = ['tasks', '--edit', id, '--worktree', '--as', 'bot'];
  const { code, stderr } = await project.run(args, { env });
  expect({ code, stderr }).toMatchObject({ code: 0 });
  const tree = project.at(`../shop.worktrees/${id}`);
  return { id, tree, isCopied: stderr.includes('Copied the packages') };
}

/** Makes the project a workspace of npm's with one package, which needs no registry. */
function useWorkspace(project, config, scripts = {}) {
  const root = { name: 'shop', workspaces: ['lib'] };
  const packages = {
    '': root,
    lib: { version: '1.0.0' },
    'node_modules/lib': { resolved: 'lib', link: true },
  };
  project.write('package.json', JSON.stringify({ ...root, scripts }));
  project.write('package-lock.json', JSON.stringify({ lockfileVersion: 3, packages }));
  project.write('lib/package.json', '{"name":"lib","version":"1.0.0"}');
  project.write('lib/index.js', 'exports.price = 1;\n');
  project.write('.npmrc', 'offline=true\naudit=false\nupdate-notifier=false\n');
  project.write('.gitignore', 'node_modules/\ndist/\n');
  project.configure({ setup: 'npm ci', ...config });
  project.commit('Set up');
}

describe('installed packages', () => {
  test('are copied without what the task before did to them, and the rest of setup runs', async ({
    project,
  }) => {
    useWorkspace(project, { setup: 'npm ci && cp -R lib dist' });
    const first = await claim(project);
    const installed = first.tree.read('node_modules/.package-lock.json');
    fs.appendFileSync(first.tree.path('node_modules/.package-lock.json'), 'edited');
    first.tree.write('node_modules/extra/index.js', '');
    project.write('lib/index.js', 'exports.price = 2;\n');
    project.commit('Raise the price');

    const { tree, isCopied } = await claim(project);
    expect([first.isCopied, isCopied]).toEqual([false, true]);
    expect(fs.readdirSync(tree.path('node_modules'))).toEqual(['.package-lock.json', 'lib']);
    expect(tree.read('node_modules/.package-lock.json')).toBe(installed);
    expect(fs.realpathSync(tree.path('node_modules/lib'))).toBe(tree.path('lib'));
    expect(tree.read('dist/index.js')).toContain('2');
  });

  test(
    'are installed again for another manifest or variable, and by doctor',
    SLOW,
    async ({ project }) => {
      useWorkspace(project, { checks: { test: 'true' } });
      await claim(project);
      expect((await claim(project, { NODE_ENV: 'production' })).isCopied).toBe(false);
      expect((await project.run(['doctor', '--checks'])).stderr).not.toContain('Copied');
      expect((await claim(project)).isCopied).toBe(true);
      project.write('lib/package.json', '{"name":"lib","version":"1.0.0","type":"commonjs"}');
      project.commit('Change a manifest');
      expect((await claim(project)).isCopied).toBe(false);
    },
  );

  test("are installed each time if the project's own script runs", SLOW, async ({ project }) => {
    useWorkspace(project, {}, { postinstall: 'cp lib/index.js node_modules/built.js' });
    await claim(project);
    project.write('lib/index.js', 'exports.price = 2;\n');
    project.commit('Raise the price');
    expect((await claim(project)).tree.read('node_modules/built.js')).toContain('2');
  });

  test(
    'are not kept from a claim whose agent was let in during the install',
    SLOW,
    async ({ project, sandbox }) => {
      useWorkspace(project, { checks: { test: 'true' } });
      const go = path.join(sandbox.dir, 'go');
      const npm = execFileSync('which', ['npm'], { encoding: 'utf8' }).trim();
      const slowNpm = `#!/bin/sh\n${npm} "$@"; until [ -e ${go} ]; do sleep 0.1; done\n`;
      fs.chmodSync(sandbox.folder('bin').write('npm', slowNpm), 0o755);
      sandbox.env.PATH = `${sandbox.dir}/bin:${sandbox.env.PATH}`;
      const { call } = await project.mcp();
      const id = await project.add('A job');
      const claimed = await call('update_task', { id, worktree: true, timeoutSec: 1 });
      expect(codes(claimed)).toContain('SETUP_UNFINISHED');
      const tree = project.at(claimed.worktree);
      await vi.waitUntil(() => tree.exists('node_modules/.package-lock.json'), PATIENTLY);
      tree.write('node_modules/extra/index.js', '');
      fs.writeFileSync(go, '');
      await call('run_checks', { id });
      expect((await claim(project)).tree.exists('node_modules/extra')).toBe(false);
    },
  );

  test.skipIf(!isInstalled('pnpm'))(
    "of pnpm's run the worktree's own copies",
    SLOW,
    async ({ project, sandbox }) => {
      // The pnpm on the PATH may be a launcher that needs the user's own home.
      const pnpm = execFileSync('pnpm', ['exec', 'which', 'pnpm'], { encoding: 'utf8' });
      sandbox.env.PATH = `${path.dirname(pnpm.trim().split('\n').at(-1))}:${sandbox.env.PATH}`;
      const packed = sandbox.folder('packed');
      const manifest = { name: 'where', version: '1.0.0', bin: { where: 'where.js' } };
      packed.write('package/package.json', JSON.stringify(manifest));
      packed.write('package/where.js', '#!/usr/bin/env node\nconsole.log(__filename);\n');
      const tarball = execFileSync('tar', ['cz', 'package'], { cwd: packed.dir });
      const registry = http.createServer(({ url, headers }, response) => {
        const dist = { tarball: `http://${headers.host}/where/-/where-1.0.0.tgz` };
        const time = { '1.0.0': '2020-01-01T00:00:00Z' };
        const versions = { '1.0.0': { ...manifest, dist } };
        const listing = { name: 'where', 'dist-tags': { latest: '1.0.0' }, time, versions };
        response.end(url.endsWith('.tgz') ? tarball : JSON.stringify(listing));
      });
      await once(registry.listen(0, '127.0.0.1'), 'listening');
      sandbox.cleanups.push(() => registry.close());
      project.write('.npmrc', `registry=http://127.0.0.1:${registry.address().port}\n`);
      project.write('pnpm-workspace.yaml', 'packages: [lib]\n');
      project.write('lib/package.json', '{"name":"lib","version":"1.0.0"}');
      const dependencies = { where: '1.0.0', lib: 'workspace:*' };
      project.write('package.json', JSON.stringify({ dependencies, scripts: { where: 'where' } }));
      project.write('.gitignore', 'node_modules/\n');
      const command =
        'pnpm run where | grep "^$PWD/" && [ "$(realpath node_modules/lib)" = "$PWD/lib" ]';
      project.configure({ setup: 'pnpm install --frozen-lockfile', checks: { test: command } });
      const options = { cwd: project.dir, env: sandbox.env };
      expect((await finished(spawn('pnpm', ['install'], options))).code).toBe(0);
      project.commit('Set up');

      const first = await claim(project);
      const { id, tree, isCopied } = await claim(project);
      expect(isCopied).toBe(true);
      const naming = spawnSync('grep', ['-rl', first.id, tree.dir], { encoding: 'utf8' });
      expect(naming.stdout).toBe('');
      expect((await tree.vibe('check', id, '--as', 'bot')).state).toBe('green');
    },
  );
});

describe('checks', () => {
  /** Gives the project a check that notes where it runs. The function lists those worktrees. */
  function noteChecks(project, command = 'true') {
    const log = path.join(project.sandbox.dir, 'checked');
    delete project.sandbox.env.VIBE_EARLY_CHECKS;
    project.write('.gitignore', '.env\nnode_modules/\n');
    project.configure({ setup: 'true', checks: { test: `basename $PWD >> ${log}; ${command}` } });
    project.commit('Set up');
    return () => fs.readFileSync(log, 'utf8').trim().split('\n');
  }

  const backgroundEnded = (project) =>
    vi.waitUntil(
      () =>
        !fs.readdirSync(project.path('.vibe/local/runs')).some((name) => name.startsWith('due')),
      PATIENTLY,
    );

  async function checkedInBackground(project, files = { 'a.js': '1\n' }) {
    const handedIn = await inReview(project, files);
    await backgroundEnded(project);
    return handedIn;
  }

  test('run in a clean worktree after a hand-in, and not again at its accept', async ({
    project,
  }) => {
    const places = noteChecks(project);
    const { id, tree } = await checkedInBackground(project);
    tree.write('node_modules/a/index.js', '');
    const { task } = await project.vibe('review', id, '--accept');
    expect(places()).toEqual([id, expect.stringMatching(/^check-early/)]);
    expect(task).toMatchObject({ status: 'done', checks: [{ exitCode: 0, branch: 'main' }] });
    expect([project.read('a.js'), tree.exists('.')]).toEqual(['1\n', false]);
    await vi.waitUntil(
      () => fs.readdirSync(project.path('.git/vibe-trash')).length === 0,
      PATIENTLY,
    );
  });

  test("that pass only with an agent's ignored files are no pass", SLOW, async ({ project }) => {
    noteChecks(project, '[ ! -e a.js ] || [ -e node_modules/a.js ]');
    const { id } = await checkedInBackground(project, { 'a.js': '1\n', 'node_modules/a.js': '' });
    expect((await project.refused('review', id, '--accept')).code).toBe('MERGE_CHECKS_FAILED');
  });

  const changeConfig = (project, change) => {
    const config = JSON.parse(project.read('.vibe/config.json'));
    project.configure({ ...config, ...change(config) });
  };

  test.for([
    ['the base', (project) => [project.write('b.js', ''), project.commit('Move on')]],
    ['a copied file', (project) => project.write('.env', 'MODE=strict\n')],
    [
      "npm's settings",
      ({ sandbox }) => fs.writeFileSync(`${sandbox.env.HOME}/.npmrc`, 'omit=dev\n'),
    ],
    ['a variable', ({ sandbox }) => (sandbox.env.MODE = 'strict')],
    ['setup', (project) => changeConfig(project, () => ({ setup: 'true again' }))],
    [
      'the list',
      (project) => changeConfig(project, ({ checks }) => ({ checks: { ...checks, b: ':' } })),
    ],
    ['the sandbox', (project) => project.vibe('sandbox', '--network', 'closed')],
    ['a program', ({ sandbox }) => sandbox.folder('bin').write('tool', '')],
  ])(
    'run again at the accept if %s has changed',
    SLOW,
    async ([, change], { project, sandbox }) => {
      sandbox.env.PATH += `:${sandbox.folder('bin').dir}`;
      const places = noteChecks(project);
      const { id } = await checkedInBackground(project);
      expect(places()).toHaveLength(2);
      await change(project);
      await project.vibe('review', id, '--accept');
      expect(places()).toHaveLength(3);
    },
  );

  test('run again once they have failed on the same files', SLOW, async ({ project, sandbox }) => {
    const broken = path.join(sandbox.dir, 'broken');
    noteChecks(project, `[ ! -e ${broken} ]`);
    const { id } = await checkedInBackground(project);
    fs.writeFileSync(broken, '');
    await project.refused('check', id);
    expect((await project.refused('review', id, '--accept')).code).toBe('MERGE_CHECKS_FAILED');
  });

  test(
    "in the background give way to another task's, and go on afterwards",
    SLOW,
    async ({ project, sandbox }) => {
      const go = path.join(sandbox.dir, 'go');
      const waits = `case $PWD in */check-early*) until [ -e ${go} ]; do sleep 0.1; done;; esac`;
      const places = noteChecks(project, `flock -n ${sandbox.dir}/database sh -c '${waits}'`);
      const { id } = await inReview(project, { 'a.js': '1\n' });
      await vi.waitUntil(() => places().length === 2, PATIENTLY);
      const other = await claim(project);
      await vi.waitUntil(() => places().length === 3, PATIENTLY);
      expect((await other.tree.vibe('check', other.id, '--as', 'bot')).state).toBe('green');
      fs.writeFileSync(go, '');
      await backgroundEnded(project);
      const before = places();
      await project.vibe('review', id, '--accept');
      expect(places()).toEqual(before);
    },
  );
});
