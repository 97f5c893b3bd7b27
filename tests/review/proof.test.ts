// The proof of a hand-in's tests, with real test runners and the background process that makes it.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect } from 'vitest';
import { WAYS } from '../hand-in/ways.ts';
import { mockGitHub } from '../support/github.ts';
import { inReview } from '../support/in-review.ts';
import { ROOT } from '../support/project.ts';
import { isAlive, Scripted } from '../support/scripted.ts';
import { test } from '../support/test.ts';

const PATIENCE = { timeout: 60_000, interval: 100 };

const jsTest = (header, body) => (name, claim) =>
  `${header}\nimport { double } from './double.mjs';\ntest('${name}', () => ${body(claim)});\n`;

/** Each has the code with its fault and without it, and writes a test that `double(2)` meets a comparison. */
const RUNNERS = {
  'node --test': {
    config: { checks: { test: 'node --test --test-reporter=junit' } },
    code: (factor) => ({ 'double.mjs': `export const double = (n) => n * ${factor};\n` }),
    file: (name) => `${name}.test.mjs`,
    test: jsTest(
      "import assert from 'node:assert';\nimport test from 'node:test';",
      (claim) => `assert(double(2) ${claim})`,
    ),
    failed: ['doubles'],
    unloadable: "import './half.mjs';\n",
    newModule: 'half.mjs',
  },
  Vitest: {
    config: {
      checks: {
        test: `node ${path.join(ROOT, 'node_modules/vitest/vitest.mjs')} run --globals --no-cache --reporter=junit --outputFile=junit.xml`,
      },
      junit: 'junit.xml',
    },
    code: (factor) => ({ 'double.mjs': `export const double = (n) => n * ${factor};\n` }),
    file: (name) => `${name}.test.mjs`,
    test: jsTest('', (claim) => `expect(double(2) ${claim}).toBe(true)`),
    failed: ['new.test.mjs > doubles'],
    unloadable: "import './half.mjs';\n",
    newModule: 'half.mjs',
  },
  unittest: {
    config: { checks: { test: 'python3 -m unittest' } },
    code: (factor) => ({ 'double.py': `def double(n):\n    return n * ${factor}\n` }),
    file: (name) => `test_${name}.py`,
    test: (name, claim) =>
      `import unittest\nfrom double import double\nclass Double(unittest.TestCase):\n    def test_${name}(self):\n        self.assertTrue(double(2) ${claim})\n`,
    unloadable: 'import half\n',
    newModule: 'half.py',
  },
};

/** Commits a project whose `double` triples, with two tests. The first is red if `oldClaim` says so. */
function withRunner(project, runner, oldClaim = '> 0') {
  const files = {
    ...runner.code(3),
    [runner.file('old')]: runner.test('old', oldClaim),
    [runner.file('other')]: runner.test('other', '> 1'),
    '.gitignore': 'junit.xml\nnode_modules\n__pycache__\n',
  };
  for (const [name, text] of Object.entries(files)) project.write(name, text);
  project.configure(runner.config);
  project.commit('Add tests');
}

/** The last proof in a task's file. It starts no command, so nothing but the hand-in can have settled it. */
const storedProof = (project, id) =>
  project
    .read(`.vibe/tasks/${id}.jsonl`)
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
    .findLast(({ proof }) => proof)?.proof;

async function settledProof(project, id) {
  await expect.poll(() => storedProof(project, id).state, PATIENCE).not.toBe('pending');
  return storedProof(project, id);
}

const proofOf = async (project, files) =>
  settledProof(project, (await inReview(project, files)).id);

const hasPython = spawnSync('python3', ['--version']).status === 0;

for (const [name, runner] of Object.entries(RUNNERS)) {
  const fix = runner.code(2);
  const withTest = (claim) => ({ ...fix, [runner.file('new')]: runner.test('doubles', claim) });
  // The rules are the same for each runner, so CI takes all cases with one of them.
  const others = name === 'node --test' ? {} : { tags: 'slow' };

  describe.skipIf(name === 'unittest' && !hasPython)(`with ${name}`, () => {
    test('an honest fix is proven', others, async ({ project }) => {
      withRunner(project, runner);
      const { id } = await inReview(project, withTest('== 4'));
      const proof = await settledProof(project, id);
      expect([proof.state, proof.failed, proof.notLoaded]).toEqual([
        'proven',
        runner.failed,
        undefined,
      ]);
      expect((await project.run(['review', id])).stdout).toMatch(
        /Proof\n +proven\. The tests fail without the change, and pass with it\.\n/,
      );
      expect(project.git('worktree', 'list')).not.toContain('check-');
    });

    test('an idle test is unproven', others, async ({ project }) => {
      withRunner(project, runner);
      expect((await proofOf(project, withTest('> 2'))).state).toBe('unproven');
    });

    test('a deleted test is no test', others, async ({ project }) => {
      withRunner(project, runner, '== 6');
      expect(await proofOf(project, { ...fix, [runner.file('old')]: null })).toMatchObject({
        state: 'no-tests',
        reason: expect.stringContaining(`deleted: ${runner.file('old')}`),
      });
    });

    test('a red base proves nothing', others, async ({ project }) => {
      withRunner(project, runner, '== 4');
      expect(await proofOf(project, withTest('> 2'))).toMatchObject({
        state: 'unknown',
        reason: expect.stringContaining('already red on the base'),
      });
    });

    test(
      'a test that merely could not load is said to be one',
      { tags: 'slow' },
      async ({ project }) => {
        withRunner(project, runner);
        const file = runner.file('new');
        const proof = await proofOf(project, {
          [runner.newModule]: '\n',
          [file]: runner.unloadable + runner.test('loads', '> 0'),
        });
        expect(proof).toMatchObject({
          state: 'proven',
          reason: expect.stringContaining('could not load'),
        });
        expect([proof.failed, proof.notLoaded?.[0].includes(file)]).toEqual([
          undefined,
          runner.failed && true,
        ]);
      },
    );
  });
}

/** A check that runs every script in tests/, which is far quicker than a test runner. */
const SCRIPTS = {
  test: 'for file in tests/*.sh; do test ! -e "$file" || sh "$file" || exit 1; done',
};
const FIXED = { 'app.js': 'export const answer = 42;\n' };
const HONEST = { ...FIXED, 'tests/answer.sh': 'grep -q 42 app.js\n' };

function withScripts(project, config = {}) {
  project.configure({ checks: SCRIPTS, ...config });
  project.commit('Name the checks');
  return project;
}

/** Work whose test hangs without the fix until `release` is called. `pids` gives its process and that of the proof. */
function hanging(sandbox) {
  const notes = sandbox.folder('notes');
  // A confined check can't see its own process id, so it is found by a duration that no other has.
  const sleep = `sleep 120.${randomInt(1e9)}`;
  const script = `grep -q 42 app.js && exit 0\ntest -e ${notes.path('released')} && exit 1\nexec ${sleep}\n`;
  const findPids = () => {
    const lines = spawnSync('ps', ['-eww', '-o', 'pid=,args='], { encoding: 'utf8' }).stdout.split(
      '\n',
    );
    const marks = [sleep, `review --prove --project ${sandbox.dir}/`];
    return marks
      .flatMap((mark) => lines.filter((line) => line.includes(mark)).slice(0, 1))
      .map((line) => parseInt(line));
  };
  return {
    files: { ...FIXED, 'tests/answer.sh': script },
    release: () => notes.write('released', ''),
    async pids() {
      await expect.poll(findPids, PATIENCE).toHaveLength(2);
      return findPids();
    },
  };
}

const expectEnded = (pids) => expect.poll(() => pids.filter(isAlive), PATIENCE).toEqual([]);

test(
  'tests beside the code are unknown, and a setting names other test files',
  { tags: 'slow' },
  async ({ project }) => {
    withScripts(project, {
      checks: { test: 'test ! -e qa/a.sh || sh qa/a.sh' },
      testFiles: ['qa/', '!src/test/'],
    });
    const inline = { 'lib.rs': 'fn a() {}\n#[test]\nfn b() {}\n' };
    expect(await proofOf(project, inline)).toMatchObject({
      state: 'unknown',
      reason: expect.stringContaining('lib.rs'),
    });
    expect((await proofOf(project, { 'src/test/a.js': '1' })).state).toBe('no-tests');
    expect((await proofOf(project, { ...FIXED, 'qa/a.sh': 'grep -q 42 app.js' })).state).toBe(
      'proven',
    );
  },
);

test('a flaky test proves nothing', { tags: 'slow' }, async ({ project, sandbox }) => {
  const mark = path.join(sandbox.dir, 'mark');
  const files = {
    ...FIXED,
    'tests/a.sh': `if test -e ${mark}; then rm ${mark}; exit 1; fi; touch ${mark}`,
  };
  expect(await proofOf(withScripts(project), files)).toMatchObject({
    state: 'unknown',
    reason: expect.stringContaining('flaky'),
  });
});

test(
  'a hand-in appears at once, and an accept stops its proof and leaves nothing',
  { tags: 'slow' },
  async ({ project, sandbox }) => {
    const work = hanging(sandbox);
    const { id } = await inReview(withScripts(project), work.files);
    const pids = await work.pids();
    expect(storedProof(project, id).state).toBe('pending');

    const { task } = await project.vibe('review', id, '--accept');
    expect(task).toMatchObject({ status: 'done', proof: { state: 'unknown' } });
    expect(isAlive(pids[0])).toBe(false);
    await expectEnded(pids);
    expect(project.git('worktree', 'list').split('\n')).toHaveLength(1);
  },
);

test(
  'a proof whose process was killed begins again when the task is read',
  { tags: 'slow' },
  async ({ project, sandbox }) => {
    const work = hanging(sandbox);
    const { id } = await inReview(withScripts(project), work.files);
    const pids = await work.pids();
    process.kill(pids[1], 'SIGKILL');
    await expectEnded(pids);

    work.release();
    await project.get(id);
    expect((await settledProof(project, id)).state).toBe('proven');
    expect(project.git('worktree', 'list')).not.toContain('check-');
  },
);

test(
  'a proof that dies three times is given up, by a server too',
  { tags: 'slow' },
  async ({ project, sandbox }) => {
    const work = hanging(sandbox);
    const { id } = await inReview(withScripts(project), work.files);
    for (const isLast of [false, false, true]) {
      const pids = await work.pids();
      process.kill(pids[1], 'SIGKILL');
      await expectEnded(pids);
      await (isLast ? project.serve() : project.get(id));
    }
    expect(await settledProof(project, id)).toMatchObject({
      state: 'unknown',
      reason: expect.stringContaining('died 3 times'),
    });
    expect(project.git('worktree', 'list')).not.toContain('check-');
  },
);

test(
  'other tasks are handed in and accepted during a proof, which then goes on',
  { tags: 'slow' },
  async ({ project, sandbox }) => {
    const work = hanging(sandbox);
    withScripts(project);
    const inPlace = await project.add('In place');
    await project.vibe('tasks', '--next', '--as', 'other');
    const { id } = await inReview(project, work.files);
    await work.pids();
    project.write('other.js', '1');
    await project.vibe('check', inPlace, '--as', 'other');
    const { task } = await project.edit(
      inPlace,
      '--set-status',
      'review',
      '--comment',
      'Done',
      '--as',
      'other',
    );
    expect(task.handIn.flags).toEqual([]);

    work.release();
    await project.vibe('review', inPlace, '--accept');
    expect((await settledProof(project, id)).state).toBe('proven');
  },
);

test(
  'a proof ends when its task is sent back, or its project is deleted',
  { tags: 'slow' },
  async ({ project, sandbox }) => {
    const work = hanging(sandbox);
    const { id } = await inReview(withScripts(project), work.files);
    const first = await work.pids();
    await project.vibe('review', id, '--request-changes', '--comment', 'No');
    await expectEnded(first);

    await project.edit(id, '--set-status', 'review', '--comment', 'Yes');
    const second = await work.pids();
    for (const folder of [project.dir, `${project.dir}.worktrees`])
      fs.rmSync(folder, { recursive: true });
    await expectEnded(second);
    expect(fs.readdirSync(sandbox.dir).toSorted()).toEqual(['home', 'notes']);
  },
);

test(
  'a pending proof that came through git starts nothing',
  { tags: 'slow' },
  async ({ sandbox }) => {
    const work = hanging(sandbox);
    const [mine, theirs] = await sandbox.clones(['mine', 'theirs'], withScripts);
    const { id } = await inReview(mine, work.files);
    await work.pids();
    mine.git('add', '--force', '.vibe/tasks', '.vibe/local/runs');
    mine.git('commit', '--message', 'Share too much');
    theirs.git('pull', mine.dir, 'main');
    await theirs.vibe('review', '--prove');
    expect((await theirs.get(id)).proof.state).toBe('pending');
  },
);

test.for(['MCP', 'REST', 'a team board'])(
  'through %s, a hand-in is pending and then proven',
  { tags: 'slow' },
  async (way, { sandbox }) => {
    const { project, agent, person } = await WAYS[way](sandbox);
    project.write('value.txt', 'bad\n');
    project.write('tests/keep.sh', '');
    withScripts(project);
    const id = await person.add('Mend it');
    const place = project.at((await agent.claim(true)).worktree);
    for (const [file, text] of Object.entries(HONEST)) place.write(file, text);
    await agent.check(id, place);
    const { task } = await agent.update(id, place, { status: 'review', comment: 'Done' });
    expect(task.proof.state).toBe('pending');
    await expect.poll(async () => (await person.get(id)).task.proof.state, PATIENCE).toBe('proven');
  },
);

test.skipIf(spawnSync('gh', ['--version']).status !== 0).for(['a task', 'an epic'])(
  'the pull request of %s waits for the proof',
  { tags: 'slow' },
  async (accepted, { sandbox }) => {
    const { pulls } = await mockGitHub(sandbox);
    const [mine] = await sandbox.clones(['mine'], withScripts);
    mine.git('remote', 'add', 'github', 'http://github.localhost/acme/shop.git');
    const work = hanging(sandbox);
    const { id } = await inReview(mine, work.files);
    const epic = accepted === 'an epic' && (await mine.add('The whole'));
    if (epic) await mine.vibe('tasks', '--edit', id, '--parent', epic);
    await work.pids();
    work.release();
    await mine.vibe('review', epic || id, '--accept', '--how', 'pr');
    expect(pulls[0].body).toContain('- Proof: proven. The tests fail without the change');
  },
);

describe('in a run', () => {
  const writes = (check) => ({
    sh: `mkdir -p tests; echo '${check}' > tests/a.sh; echo 'answer = 42' > app.js`,
  });
  const [IDLE, REAL] = [writes('grep -q answer app.js'), writes('grep -q 42 app.js')];
  const run = async (project, developer, ...args) => {
    const agent = new Scripted(project, { developer }, { checks: SCRIPTS });
    const { task } = await project.vibe('run', ...args);
    return { task, turns: agent.turns.filter(({ role }) => role === 'developer') };
  };

  test('an unproven fix of a Bug goes back to the developer, and the proof comes with the hand-in', async ({
    project,
  }) => {
    const { task, turns } = await run(
      project,
      [IDLE, REAL],
      'solo',
      'Wrong answer',
      '--type',
      'Bug',
    );
    expect(task).toMatchObject({ status: 'review', proof: { state: 'proven' } });
    expect(turns.map(({ prompt }) => prompt.includes('The fix is unproven'))).toEqual([
      false,
      true,
    ]);
  });

  test.for([
    [['bugfix', 'Wrong answer'], 2, undefined],
    [['solo', 'Wrong answer', '--type', 'Bug', '--here'], 2, undefined],
    [['solo', 'New answer', '--type', 'Feature'], 1, undefined],
    [['refactor', 'Tidy up', '--type', 'Bug'], 1, true],
  ])(
    'with an idle test, vibe run %s',
    { tags: 'slow' },
    async ([args, turnCount, expected], { project }) => {
      const { task, turns } = await run(project, IDLE, ...args);
      expect([task.status, task.proof.state, task.proof.expected, turns.length]).toEqual([
        'review',
        'unproven',
        expected,
        turnCount,
      ]);
    },
  );
});
