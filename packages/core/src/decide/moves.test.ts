import { describe, expect, test } from 'vitest';
import { agent, Story } from '../../testing/story.ts';
import { activityOf, COLUMNS, hasLapsed, STATUSES } from '../internal.ts';

const comment = { text: 'Why' };
const one = agent('one');
const two = agent('two');
const noticesOf = ({ notices }) => notices.map(({ code }) => code);

function claimed(change = {}, config = {}) {
  const story = new Story(config);
  story.edit({ status: 'in-progress', ...change }, one);
  return story;
}

describe('the status machines', () => {
  const reachable = (flow, from) =>
    STATUSES.filter(
      (status) =>
        status !== from && new Story({ flow }).put(from).edit({ status, comment }) === 'ok',
    );

  test.each(COLUMNS)('open: %s leads to every other column', (from) => {
    expect(reachable('open', from)).toEqual(COLUMNS.filter((status) => status !== from));
  });

  test.each([
    ['backlog', ['todo']],
    ['todo', ['backlog', 'in-progress']],
    ['in-progress', ['todo', 'review']],
    ['review', ['todo', 'done']],
    ['done', []],
  ])('strict: %s leads to %j', (from, expected) => {
    expect(reachable('strict', from)).toEqual(expected);
  });

  test('an illegal move lists the legal ones', () => {
    const change = { status: 'done' };
    expect(new Story({ flow: 'strict' }).ask({ kind: 'edit', change }).error).toMatchObject({
      code: 'INVALID_TRANSITION',
      suggestion: expect.stringContaining('in-progress, backlog'),
    });
  });

  test('strict: sending work back needs feedback, and done is archived for good', () => {
    const story = new Story({ flow: 'strict' }).put('review');
    expect(story.edit({ status: 'todo' })).toBe('FEEDBACK_REQUIRED');
    story.edit({ status: 'done' });
    expect(story.task.archived).toBe(true);
    expect(story.edit({ comment })).toBe('TASK_ARCHIVED');
    expect(story.edit({ restore: true })).toBe('TASK_ARCHIVED');
  });

  describe.each(['open', 'strict'])('%s', (flow) => {
    test('waiting is entered by a question in progress, and left by an answer', () => {
      const ask = { kind: 'ask', question: { text: 'Which?', options: ['A', 'B'] } };
      expect(new Story({ flow }).ask(ask).error.code).toBe('INVALID_TRANSITION');
      const story = claimed({}, { flow });
      story.ask(ask, one);
      expect(story.task).toMatchObject({ status: 'waiting', question: ask.question, claim: null });
      expect(reachable(flow, 'waiting')).toEqual([]);
      story.ask({ kind: 'answer', answer: 'B' }, two);
      expect(story.task).toMatchObject({ status: 'todo', question: null });
      expect(activityOf(story.events).at(-1).text).toContain("relaying a person's answer");
    });

    test('a discard needs a reason and archives, and a restore leads to backlog', () => {
      const story = new Story({ flow }).put('waiting');
      expect(story.edit({ status: 'discarded' })).toBe('REASON_REQUIRED');
      expect(story.edit({ discardReason: ' ' })).toBe('REASON_REQUIRED');
      story.edit({ discardReason: 'Not needed' });
      expect(story.task).toMatchObject({ status: 'discarded', archived: true, question: null });
      expect(story.edit({ status: 'todo' })).toBe('TASK_ARCHIVED');
      story.edit({ restore: true });
      expect(story.task).toMatchObject({ status: 'backlog', archived: false });
    });
  });
});

describe('claims', () => {
  test("an agent can't move, park or delete what another holds, but may comment", () => {
    const story = claimed();
    for (const status of COLUMNS) expect(story.edit({ status, comment }, two)).toBe('TASK_CLAIMED');
    const ask = { kind: 'ask', question: { text: 'Which?', options: [] } };
    expect(story.ask(ask, two).error.code).toBe('TASK_CLAIMED');
    expect(story.ask({ kind: 'delete' }, two).error.code).toBe('TASK_CLAIMED');
    expect(story.edit({ comment }, two)).toBe('ok');
  });

  test('a take-over is recorded', () => {
    const story = claimed();
    story.edit({ status: 'in-progress', takeOver: true }, two);
    expect(story.task).toMatchObject({ claim: { by: 'two' }, claimConflict: null });
    expect(activityOf(story.events).at(-1).text).toContain('taken over from one');
  });

  test('a person may always take a task back', () => {
    const story = claimed();
    story.edit({ status: 'todo' });
    expect(story.task).toMatchObject({ status: 'todo', claim: null });
  });

  test('claiming what one holds already changes nothing', () => {
    const decision = claimed().ask({ kind: 'edit', change: { status: 'in-progress' } }, one);
    expect([decision.events, noticesOf(decision)]).toEqual([[], ['ALREADY_IN_PROGRESS']]);
  });

  test("a lease is renewed by its holder's writes alone, and then lapses", () => {
    const story = claimed({}, { lease: '10s' });
    story.now += 9000;
    story.edit({ comment }, one);
    story.now += 9000;
    story.edit({ comment }, two);
    expect(story.edit({ status: 'in-progress' }, two)).toBe('TASK_CLAIMED');
    story.now += 1000;
    expect(hasLapsed(story.task.claim, story.now)).toBe(true);
    story.edit({ status: 'in-progress' }, two);
    expect(story.task).toMatchObject({ claim: { by: 'two' }, claimConflict: null });
  });

  test('an agent is warned off done, and kept from it by humanDone', () => {
    const done = { kind: 'edit', change: { status: 'done' } };
    expect(noticesOf(claimed().ask(done, one))).toEqual(['SET_STATUS_DONE']);
    const guarded = claimed({}, { humanDone: true });
    expect(guarded.ask(done, one).error.code).toBe('HUMAN_REQUIRED');
    expect(noticesOf(guarded.ask(done))).toEqual([]);
  });

  test('claiming Research says that it wants a report', () => {
    const story = new Story({}, { set: { type: 'Research' } });
    const decision = story.ask({ kind: 'edit', change: { status: 'in-progress' } }, one);
    expect(noticesOf(decision)).toEqual(['RESEARCH_NO_IMPLEMENT']);
  });
});
