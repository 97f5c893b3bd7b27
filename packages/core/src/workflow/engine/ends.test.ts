import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Walk } from '../../../testing/walk.ts';
import { parse } from '../../../testing/workflows.ts';
import { DECISIONS, passes, pendingEffect, stepOf } from '../../internal.ts';

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const KINDS = [
  'uses: builtin/architect',
  'uses: builtin/developer',
  'uses: builtin/tester',
  'uses: builtin/tester',
  'uses: builtin/reviewer',
  'uses: builtin/reviewer',
  'prompt: Help',
  'kind: checks',
  'kind: quality',
  'kind: approval',
  'uses: inner',
];
const INNER = `name: inner
roles:
  work: { uses: builtin/developer, pass_to: judge }
  judge: { uses: builtin/reviewer, pass_to: done, fail_to: work }
flow: { start: work }
rules: { max_loops: 2 }`;
const TASKS = [{ id: 'one' }, { id: 'two' }];

/** Mostly `usual`, as few other workflows are valid. */
const mostly = (usual, ...rare) =>
  fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...usual) }, fc.constantFrom(...rare));
const stepAt = (at) =>
  fc.record({
    kind: fc.constantFrom(...KINDS),
    pass: mostly([NAMES[at + 1] ?? 'done'], 'done', ...NAMES),
    fail: fc.constantFrom('', ...NAMES, 'first'),
    escalate: mostly(['', 'lead', 'person'], ...NAMES),
    request: mostly(['', '', NAMES[at + 2] ?? 'done'], ...NAMES),
    looped: fc.boolean(),
  });
const FILE = fc.record({
  steps: fc.tuple(...NAMES.map((_, at) => stepAt(at))),
  limit: fc.integer({ min: 1, max: 3 }),
  rules: fc.subarray(['same_findings', 'failures_rise', 'new_outnumber_fixed']),
  tests: fc.boolean(),
  review: fc.boolean(),
});

function textOf({ steps, limit, rules, tests, review }) {
  const lines = { roles: '', gates: '', workflows: '' };
  const looped = [];
  for (const [at, { kind, pass, fail, escalate, request, ...more }] of steps.entries()) {
    const section = kind.includes('kind')
      ? 'gates'
      : kind.includes('inner')
        ? 'workflows'
        : 'roles';
    const own = `, escalate_to: "${escalate}"${request && `, on_request: { side: ${request} }`}`;
    lines[section] +=
      `  ${NAMES[at]}: { ${kind}, pass_to: ${pass}, fail_to: "${fail}"${section === 'roles' ? own : ''} }\n`;
    if (more.looped && !/approval|inner/.test(kind)) looped.push(NAMES[at]);
  }
  return `name: any
roles:
  first: { uses: builtin/architect, splits: true, pass_to: parts }
  parts: { uses: builtin/developer, each_task: true, pass_to: a, escalate_to: lead }
  lead: { uses: builtin/architect, pass_to: parts, escalate_to: person }
${lines.roles}gates:\n${lines.gates}workflows:\n${lines.workflows}
loops: { round: { steps: [parts, ${looped.join()}], max_rounds: ${limit}, stop_when: [${rules.join()}] } }
flow: { start: first }
rules: { max_loops: ${limit}, require_tests: ${tests}, require_final_review: ${review} }`;
}

test('every valid workflow ends or asks a person under any decisions, and none passes without its required roles', () => {
  const seen = { passed: 0, failed: 0, guarded: 0, stuck: 0, escalated: 0, branched: 0, inner: 0 };
  const dice = fc.infiniteStream(fc.nat(99), { historic: false });

  fc.assert(
    fc.property(
      FILE,
      fc.boolean(),
      fc.constantFrom(30, 80),
      dice,
      (file, hasChecks, luck, rolls) => {
        const { workflow } = parse(textOf(file), { inner: INNER });
        fc.pre(workflow !== null);
        const walk = new Walk(workflow, hasChecks ? { test: 'npm test' } : {});
        const roll = () => rolls.next().value;
        const size = workflow.steps.length;
        // Each limit allows so many failures, and each role two more through the levels above it.
        const mostFailures = (workflow.loops.length + 1) * 3 + size * 2;
        let inputs = 0;
        let asked = 0;
        let greenSinceRole = false;

        while (!['passed', 'failed'].includes(walk.run.outcome)) {
          const effect = pendingEffect(workflow, walk.run);
          const { parkedOn } = walk.run;
          // Between two failures a step is visited at most twice, with the checks after it.
          if ((inputs += 1) > mostFailures * (size + TASKS.length) * 3)
            throw new Error('It goes on.');
          if (parkedOn === 'stuck') seen.stuck += 1;
          if (!effect && parkedOn !== 'approval') {
            if ((asked += 1) > 2) return;
            inputs = 0;
            walk.answer(roll() < 70 ? 'Try again' : 'Give up', roll() < 20 ? 'fail_to' : 'current');
          } else if (!effect) walk.answer(roll() < 70 ? 'Approve' : 'No');
          else if (effect.kind === 'hand-in') walk.feed({ kind: 'handed-in' });
          else if (effect.kind === 'checks') {
            greenSinceRole = roll() < 85;
            const tests = {
              passed: 20,
              failed: greenSinceRole ? 0 : 1,
              skipped: 0,
              source: 'junit',
            };
            walk.check(greenSinceRole, { tests });
          } else {
            const { duty, splits, onRequest } = effect.step;
            const [good, bad] = {
              developer: ['implemented'],
              planner: ['passed'],
              reviewer: ['approved', 'changes_requested'],
            }[duty] ?? ['passed', 'failed'];
            const word =
              roll() < 8
                ? [...DECISIONS, null, 'lgtm'][roll() % 8]
                : roll() < luck
                  ? good
                  : (bad ?? good);
            walk.say(word, {
              findings: Array.from({ length: roll() % 3 }, () => ({ text: `Fault ${roll() % 5}` })),
              tasks: splits && TASKS,
              request: onRequest && roll() < 50 ? 'side' : undefined,
            });
            greenSinceRole = false;
          }
        }

        const { outcome, steps } = walk.run;
        seen[outcome] += 1;
        seen.escalated += Number(steps.some(({ escalated }) => escalated?.to === 'lead'));
        seen.branched += Number(steps.some(({ request }) => request));
        seen.inner += Number(steps.some(({ role }) => role.includes('/')));
        if (outcome === 'failed') return;
        const duties = steps
          .filter(({ decision }) => passes(decision))
          .map(({ role }) => stepOf(workflow, role).duty);
        expect([
          !file.tests || duties.includes('tester'),
          !file.review || duties.includes('reviewer'),
          !hasChecks || greenSinceRole,
        ]).toEqual([true, true, true]);
        if (file.tests || file.review) seen.guarded += 1;
      },
    ),
    { seed: 5, numRuns: 400 },
  );
  expect(Object.entries(seen).filter(([, count]) => count < 20)).toEqual([]);
});
