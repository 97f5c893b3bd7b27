import { expect, test } from 'vitest';
import { Walk } from '../../../testing/walk.ts';
import { CAREFUL } from '../../../testing/workflows.ts';

const tested = (text = CAREFUL) => new Walk(text).say('implemented').say('passed');

test("the checks run after a tester's pass, and again before the end", () => {
  const walk = tested();
  expect(walk.at).toBe('checks');
  expect(walk.check(true).say('approved').at).toBe('blocked at sign-off');
  expect(walk.answer('Approve').at).toBe('checks');
  expect(walk.check(true).at).toBe('hand-in');
  expect(walk.feed({ kind: 'handed-in' }).run.outcome).toBe('passed');
});

test('max_loops 3 lets the developer work three times', () => {
  const walk = tested().check(false);
  expect([walk.at, walk.run.loops]).toEqual(['developer', 1]);
  expect(walk.say('implemented').say('failed').at).toBe('developer');
  expect(walk.say('implemented').say('failed').at).toBe('failed at tester');
});

test('a failure with no fail_to ends the run', () => {
  expect(tested(CAREFUL.replace('reviewer, fail_to: developer', 'reviewer')).check(false).at).toBe(
    'failed at tester',
  );
});

test('an answer that does not count is asked for once more, and then blocks', () => {
  const walk = new Walk(CAREFUL).say('approved');
  expect([walk.at, walk.run.steps[0].decision]).toEqual(['developer', null]);
  expect(walk.say('implemented', { problem: 'It edited.' }).at).toBe('blocked at developer');
  expect(walk.answer('Try again').say(null).say('implemented').say(null).at).toBe('tester');
  expect(walk.run.loops).toBe(0);
});

test('only the first result for a step counts', () => {
  const walk = new Walk(CAREFUL).say('implemented');
  const { run } = walk;
  walk
    .feed({ kind: 'answered', number: 1, handoff: { decision: 'passed', summary: '' } })
    .check(true)
    .feed({ kind: 'handed-in' });
  expect(walk.run).toBe(run);
});

test('a blocked run needs its answer, and resumes where it is told to', () => {
  const blocked = () => new Walk(CAREFUL).say('implemented').say('blocked');
  expect(blocked().effect.question.text).toBe('So');
  expect(blocked().answer(null).run.outcome).toBe('blocked');
  expect(['current', 'fail_to', 'start'].map((from) => blocked().answer('Yes', from).at)).toEqual([
    'tester',
    'developer',
    'developer',
  ]);
});

test('anything but a plain yes rejects, and carries its feedback back', () => {
  const walk = tested().check(true).say('approved').answer('Yes, but rename it');
  expect([walk.at, walk.run.steps.at(-1)]).toEqual([
    'developer',
    { role: 'sign-off', decision: 'changes_requested', summary: 'Yes, but rename it' },
  ]);
});

test('a role that owes a document does not pass without it', () => {
  const walk = new Walk(CAREFUL.replace('can_edit: true', 'writes: notes'));
  expect(walk.say('implemented').run.steps[0].problem).toContain('notes.md');
  expect(walk.say('implemented', { document: 'notes.md' }).at).toBe('tester');
});

test('at max_cost_usd it stops, until a person allows as much again', () => {
  const spent = () =>
    new Walk(CAREFUL.replace('rules: {', 'rules: { max_cost_usd: 0.3,'))
      .say(null, { costUsd: 0.1 })
      .say('implemented', { costUsd: 0.2 });
  expect([spent().at, spent().run.costUsd]).toEqual(['blocked at tester', 0.3]);
  expect(spent().answer('Reject').at).toBe('aborted at tester');
  expect(spent().answer('Approve').say('failed', { costUsd: 0.29 }).at).toBe('developer');
});
