import { expect, test } from 'vitest';
import { Walk } from '../../../testing/walk.ts';
import { iterationOf } from '../../internal.ts';

const GATED = `name: gated
roles:
  developer: { uses: builtin/developer, can_edit: true, pass_to: tester }
  tester: { uses: builtin/tester, pass_to: quality, fail_to: developer }
gates:
  quality: { kind: quality, min_pass_rate: 95, pass_to: done, fail_to: developer }
flow: { start: developer }
rules: { max_loops: 9 }
`;
const counts =
  (source) =>
  (passed, failed = 0, skipped = 0) => ({ tests: { passed, failed, skipped, source } });
const claim = counts('tester');
const report = counts('junit');
const gate = (said, seen = {}, text = GATED) =>
  new Walk(text, {})
    .say('implemented')
    .say('passed', said)
    .check(seen.green ?? true, seen)
    .run.steps.at(-1);

test.each([
  ['94% fails', claim(94, 6), {}, 'failed', 'below 95%'],
  ['95% passes', claim(95, 5), {}, 'passed', "95 of 100 tests passed (95%), by the tester's count"],
  ['94.96% is not rounded up', {}, report(2374, 126), 'failed', '(94.9%)'],
  ['a report of 95% passes', claim(10, 10), report(19, 1), 'passed', 'by the JUnit report'],
  [
    '100% with an open P0 fails',
    { ...claim(9), findings: [{ text: 'Leaks', severity: 'P0' }] },
    report(9),
    'failed',
    'A P0 finding is open: F1',
  ],
  [
    '100% with an open P1 passes',
    { ...claim(9), findings: [{ text: 'Slow', severity: 'P1' }] },
    {},
    'passed',
    '100%',
  ],
  ['a claim of 100% against a red report fails', claim(100), report(50, 50), 'failed', '50 of 100'],
  [
    'so it does against one that is only just red',
    claim(100),
    report(99, 1),
    'failed',
    'counted no failure',
  ],
  ['zero tests is no pass', claim(9), report(0), 'failed', 'No test ran'],
  ['skipping does not raise the rate', {}, report(9, 0, 1), 'failed', '90%, 1 skipped'],
  ['no count is no pass', {}, {}, 'failed', 'Nothing counted'],
  [
    'a claim does not stand in for a report that is due',
    claim(9),
    { unreported: 'No report.' },
    'failed',
    'No report.',
  ],
  [
    'a red check that no test explains fails',
    claim(9),
    { green: false, summary: 'lint is red.', findings: [{ text: 'lint' }] },
    'failed',
    'lint is red',
  ],
])('%s', (_name, said, seen, decision, summary) => {
  expect(gate(said, seen)).toMatchObject({
    role: 'quality',
    decision,
    summary: expect.stringContaining(summary),
  });
});

test('a count from before the last edit does not count', () => {
  const walk = new Walk(GATED, {}).say('implemented').say('failed', claim(99, 1));
  expect(walk.say('implemented').say('passed').check(true).run.steps.at(-1).summary).toContain(
    'Nothing counted',
  );
});

test('a finding keeps its id across rounds, is fixed when it is left out, and can come back', () => {
  const walk = new Walk(GATED, {});
  const round = (decision, findings, more) =>
    walk.say('implemented').say(decision, { findings, ...more });
  round(
    'failed',
    [{ text: 'cart.js:12 drops a line', severity: 'critical' }, { text: 'Slow' }],
    claim(1, 3),
  );
  round('failed', [{ text: 'New' }, { text: 'Cart.js:40 drops a line!', severity: 'P0' }]);
  round(
    'passed',
    [
      { id: 'F2', text: 'Takes a minute', severity: 'P3' },
      { id: 'F9', text: 'Typo' },
    ],
    claim(4),
  );
  const { findings, rounds } = iterationOf(walk.check(true).run, []);
  expect(
    findings.map((one) => [one.id, one.severity, one.state, one.foundIn, one.fixedIn]),
  ).toEqual([
    ['F1', 'P0', 'fixed', 1, 3],
    ['F2', 'P3', 'open', 1, null],
    ['F3', 'P1', 'fixed', 2, 3],
    ['F4', 'P2', 'open', 3, null],
  ]);
  expect(rounds).toMatchObject([
    { failedAt: 'tester', findings: { P0: 1, P1: 1 }, tests: { passRate: 25, source: 'tester' } },
    { findings: { P0: 1, P1: 1 }, tests: null },
    { failedAt: null, findings: { P0: 0, P1: 0, P2: 1, P3: 1 }, tests: { passRate: 100 } },
  ]);
});

test("a P0 from a role that has no further turn holds the gate until a judge closes it, and a developer can't", () => {
  const text = GATED.replace(
    'roles:',
    'roles:\n  early: { uses: builtin/reviewer, pass_to: developer }',
  ).replace('start: developer', 'start: early');
  const walk = new Walk(text, {}).say('approved', {
    findings: [{ text: 'Leaks', severity: 'P0' }],
  });
  const fixed = { findings: [{ id: 'F1', text: 'fixed. I looked' }] };
  expect(walk.say('implemented', fixed).say('passed', claim(1)).check(true).at).toBe('developer');
  expect(
    walk
      .say('implemented')
      .say('passed', { ...claim(1), ...fixed })
      .check(true).at,
  ).toBe('hand-in');
});
