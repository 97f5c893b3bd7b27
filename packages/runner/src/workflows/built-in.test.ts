// The built-in workflow files on the pure engine.
import fs from 'node:fs';
import path from 'node:path';
import { iterationOf, parseRoleFile, parseWorkflow } from '@vibe/core/internal';
import { describe, expect, test } from 'vitest';
import { Walk } from '../../../core/testing/walk.ts';

function shelved(folder, prefix, shape) {
  const home = path.join(import.meta.dirname, '../..', folder);
  const files = new Map(
    fs.readdirSync(home).map((file) => [prefix + path.parse(file).name, path.join(home, file)]),
  );
  return {
    names: [...files.keys()],
    read: (uses) => shape(fs.readFileSync(files.get(uses), 'utf8'), uses),
  };
}
const SHELF = {
  roles: shelved('roles', 'builtin/', (text, uses) => ({ uses, ...parseRoleFile(text) })),
  templates: shelved('templates', 'builtin/', (text, uses) => ({ uses, text })),
  workflows: shelved('workflows', '', String),
};
const TESTS = { passed: 1, failed: 0, skipped: 0, source: 'junit' };

/**
 * Lets everything pass but `judge`, which fails with each list of findings in turn, until the run needs
 * a person for more than an approval. Gives the walk, and where each failure went.
 */
function failing(name, judge, rounds, walk = start(name)) {
  const went = [];
  while (walk.run.outcome === 'running' || walk.run.parkedOn === 'approval') {
    const { kind, step: { duty, writes: document } = {} } = walk.effect;
    const texts = walk.run.role === judge && walk.run.phase === 'step' && rounds[went.length];
    const findings = texts ? texts.split('').map((text) => ({ text: `Fault ${text}` })) : undefined;
    const [good, bad] = { developer: ['implemented'], reviewer: ['approved', 'changes_requested'] }[
      duty
    ] ?? ['passed', 'failed'];
    if (kind === 'ask') walk.answer('Approve');
    else if (kind === 'hand-in') walk.feed({ kind: 'handed-in' });
    else if (kind === 'checks') walk.check(!texts, { findings, tests: TESTS });
    else walk.say(texts ? bad : good, { document, findings });
    if (texts) went.push(walk.run.parkedOn === 'stuck' ? 'person' : walk.run.role);
  }
  return { walk, went, why: walk.run.steps.flatMap(({ escalated }) => escalated?.why ?? []) };
}

function start(name) {
  const { workflow } = parseWorkflow(SHELF.workflows.read(name), SHELF);
  return new Walk(workflow, { lint: 'lint', 'unit-tests': 'test' });
}

describe('the fix loop stops, escalates, and tells a person why', () => {
  test.each([
    [
      'at 5 rounds',
      ['a', 'b', 'c', 'd', 'e', 'f', 'g'],
      5,
      'it has had 5 rounds',
      'its limit is 5',
    ],
    [
      'when two rounds give the same findings',
      ['ab', 'ba', 'ab', 'ab'],
      2,
      'the same findings',
      'the same findings',
    ],
    [
      'when failures rise three rounds running',
      ['a', 'bc', 'ade', 'bcfg', 'adehi', 'bcfgjk'],
      4,
      'failures rose three rounds running (1, 2, 3, 4)',
      'failures rose',
    ],
    [
      'when new findings outnumber fixed ones',
      ['a', 'ab', 'bcd', 'defg', 'ghijk'],
      3,
      'new findings outnumbered fixed ones',
      'failures rose',
    ],
  ])('%s', (_name, rounds, at, first, last) => {
    const { walk, went, why } = failing('fix-loop', 'tests', rounds);
    expect(went.slice(0, at)).toEqual([...Array(at - 1).fill('root-cause'), 'tech-lead']);
    expect(why[0]).toContain(first);
    expect([went.slice(at), walk.effect.question?.text]).toEqual([
      ['tech-director', 'person'],
      expect.stringContaining(last),
    ]);
  });

  test.each([
    ['same_findings', ['a', 'a'], 'two rounds gave the same findings'],
    ['failures_rise', ['a', 'ab', 'abc', 'abcd'], 'failures rose three rounds running'],
    [
      'new_outnumber_fixed',
      ['a', 'ab', 'abc'],
      'new findings outnumbered fixed ones two rounds running',
    ],
    ['', ['a', 'a', 'a', 'a', 'a'], 'its limit is 5'],
  ])('at once where nobody is above the developer: [%s]', (rule, rounds, why) => {
    const text = SHELF.workflows
      .read('fix-loop')
      .replace(/ +escalate_to: .*\n/g, '')
      .replace(/(?<=stop_when: \[).*(?=\])/, rule);
    const { walk, went } = failing(
      '',
      'verify',
      rounds,
      new Walk(parseWorkflow(text, SHELF).workflow),
    );
    expect([went.length, went.at(-1), walk.effect.question.text]).toEqual([
      rounds.length,
      'person',
      expect.stringContaining(why),
    ]);
  });

  test('but not while it gains ground', () => {
    const { walk, why } = failing('fix-loop', 'tests', ['abcd', 'abe', 'ef', 'f']);
    expect([walk.run.outcome, walk.run.loops, why]).toEqual(['passed', 4, []]);
  });
});

test.each([
  ['iterate-full', 'code-review', 'developer', ['tech-lead', 'tech-director']],
  ['iterate-full', 'quality', 'developer', ['tech-lead', 'tech-director']],
  ['iterate-full', 'quality-report', 'test-cases', ['test-director']],
  ['iterate-full', 'prd-review', 'prd', ['product-director']],
  ['iterate-quick', 'tester', 'developer', ['tech-lead', 'tech-director']],
])(
  'in %s, a finding that %s fails three times goes from %s up to a person',
  (name, judge, owner, levels) => {
    const { walk, went } = failing(name, judge, ['ab', 'ac', 'ad', 'ae', 'af', 'ag']);
    expect(went).toEqual([owner, owner, ...levels, 'person']);
    expect(walk.effect.question).toEqual({
      text: expect.stringMatching(
        new RegExp(
          `stuck at ${judge}.*(F1, has failed|limit|max_loops).*F1: Fault a.*${levels.at(-1)}: So`,
          's',
        ),
      ),
      options: ['Try again', 'Give up'],
    });
  },
);

test('escalation comes before max_loops ends a run, and a person can start it afresh or give up', () => {
  const stuck = () => failing('iterate-quick', 'tester', ['a', 'b', 'c', 'd', 'e']);
  const { walk, went } = stuck();
  expect(went).toEqual(['developer', 'developer', 'tech-lead', 'tech-director', 'person']);
  expect(walk.answer('Use a stream').at).toBe('developer');
  expect(failing('', 'tester', ['a', 'b', 'c'], walk).went).toEqual(went.slice(0, 3));
  expect(stuck().walk.answer('Give up').run).toMatchObject({
    outcome: 'failed',
    reason: expect.stringContaining('gave up'),
  });
});

test('iterate-fix enters the fix loop only on a failure, and there each gate runs its own checks', () => {
  expect(failing('iterate-fix', '', []).walk.run.steps.map(({ role }) => role)).toEqual([
    'root-cause',
    'developer',
    'tester',
  ]);
  const document = { document: 'any.md' };
  const walk = start('iterate-fix').say('passed', document).say('implemented').say('failed');
  expect(walk.at).toBe('fix/root-cause');
  expect(walk.say('passed', document).effect.step.timeoutMs).toBe(600_000);
  expect(walk.say('implemented').effect.names).toEqual(['lint']);
  expect(walk.check(true).effect).toMatchObject({ names: ['unit-tests'], timeoutMs: 300_000 });
  expect(walk.check(true).say('passed', document).check(true).at).toBe('hand-in');
});

test('iterate-explore builds a proof of concept only when it is asked for', () => {
  const asking = (request) =>
    start('iterate-explore').say('passed', { document: 'research.md', request });
  expect([undefined, 'proof_of_concept', 'a_pony'].map((request) => asking(request).at)).toEqual([
    'conclusions',
    'developer',
    'research',
  ]);
  expect(iterationOf(asking().run, []).stages.map(({ name, state }) => `${name} ${state}`)).toEqual(
    ['Research done', 'Proof of concept skipped', 'Conclusions current', 'Decision ahead'],
  );
});

test('the stage that sent iterate-fix into the fix loop is not shown as done', () => {
  const { walk } = failing('iterate-fix', 'tester', ['a']);
  const steps = walk.run.steps.slice(
    0,
    walk.run.steps.findIndex(({ role }) => role === 'tester') + 1,
  );
  const role = walk.run.steps[steps.length].role;
  const { stages } = iterationOf({ ...walk.run, steps, role, outcome: 'running' }, []);
  expect(stages.map(({ state }) => state)).toEqual(['done', 'done', 'failed', 'current']);
});

test('what sent iterate-fix into the fix loop is fixed once that passes', () => {
  const { walk } = failing('iterate-fix', 'tester', ['a']);
  expect([walk.run.outcome, iterationOf(walk.run, []).findings]).toMatchObject([
    'passed',
    [{ step: 'tester', state: 'fixed' }],
  ]);
});
