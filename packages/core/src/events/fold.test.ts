import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agent, person, START, Story } from '../../testing/story.ts';
import { activityOf, COLUMNS, fold, PRIORITIES } from '../internal.ts';

const tag = fc.constantFrom('ui', 'UI', 'api', 'db');
const command = fc.oneof(
  fc
    .record(
      {
        status: fc.constantFrom(...COLUMNS),
        set: fc.record({ title: fc.string(), priority: fc.constantFrom(...PRIORITIES) }),
        add: fc.record({ tags: fc.array(tag) }),
        remove: fc.record({ tags: fc.array(tag, { maxLength: 1 }) }),
        comment: fc.record({ text: fc.string() }),
      },
      { requiredKeys: [] },
    )
    .map((change) => ({ kind: 'edit', change })),
  fc.constantFrom(
    { kind: 'edit', change: { status: 'in-progress', leaseMs: 50, takeOver: true } },
    { kind: 'edit', change: { discardReason: 'Not needed' } },
    { kind: 'edit', change: { restore: true } },
    { kind: 'ask', question: { text: 'Which?', options: ['A'] } },
    { kind: 'answer', answer: 'A' },
    { kind: 'delete' },
    { kind: 'undelete' },
  ),
);
const step = fc.record({
  command,
  clone: fc.nat(2),
  actor: fc.constantFrom(person, agent('one'), agent('two')),
  // A narrow range makes equal clocks, and clocks that run backwards, common.
  now: fc.integer({ min: START, max: START + 20 }),
});

/** The events of three clones that each went their own way from one task. */
const history = fc.array(step, { minLength: 5, maxLength: 40 }).map((steps) => {
  const first = new Story();
  const clones = [first, first.fork(), first.fork()];
  for (const { command: asked, clone, actor, now } of steps) {
    Object.assign(clones[clone], { now }).ask(asked, actor);
  }
  return [...new Set(clones.flatMap(({ events }) => events))];
});

test('any order or repetition of events folds alike', () => {
  const jumbled = history.chain((events) =>
    fc.subarray(events).chain((repeats) => {
      const all = [...events, ...structuredClone(repeats)];
      return fc.tuple(fc.constant(events), fc.shuffledSubarray(all, { minLength: all.length }));
    }),
  );
  fc.assert(
    fc.property(jumbled, ([events, other]) => {
      expect(fold('aaaaaaaaaa', other)).toEqual(fold('aaaaaaaaaa', events));
      expect(activityOf(other)).toEqual(activityOf(events));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('status, claim and question agree with each other after any merge', () => {
  fc.assert(
    fc.property(history, (events) => {
      const { status, claim, question, commentCount } = fold('aaaaaaaaaa', events);
      expect(claim !== null).toBe(status === 'in-progress');
      expect(question !== null).toBe(status === 'waiting');
      expect(commentCount).toBe(events.filter(({ comment }) => comment).length);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('an effect follows its cause although the wall clock ran backwards', () => {
  const story = new Story();
  story.edit({ set: { title: 'First' } });
  story.now -= 60_000;
  story.edit({ set: { title: 'Second' } });
  expect(story.task.title).toBe('Second');
});

test('a busy old clone does not beat a later decision, and its value stays in the history', () => {
  const here = new Story();
  const there = here.fork();
  for (let edit = 0; edit < 50; edit += 1) there.edit({ set: { title: `Draft ${edit}` } });
  here.now += 86_400_000;
  here.edit({ set: { title: 'Final' } });
  const events = [...here.events, ...there.events];
  expect(fold(here.id, events).title).toBe('Final');
  expect(activityOf(events).map(({ set }) => set?.title)).toContain('Draft 49');
});

test('edits of different fields, and added tags, all survive a merge', () => {
  const here = new Story({}, { add: { tags: ['old'] } });
  const there = here.fork();
  here.edit({ set: { title: 'New', priority: 'Medium' }, replace: { tags: ['old', 'ui'] } });
  there.now -= 5;
  there.edit({ set: { priority: 'High' }, replace: { tags: ['api'] } });
  const task = fold(here.id, [...here.events, ...there.events]);
  expect([task.title, task.priority, task.tags.toSorted()]).toEqual(['New', 'High', ['api', 'ui']]);
});

test('two claims made in different clones show as a conflict, until one is confirmed', () => {
  const here = new Story();
  const there = here.fork();
  here.edit({ status: 'in-progress' }, agent('one'));
  there.now += 1000;
  there.edit({ status: 'in-progress' }, agent('two'));
  here.events.push(...there.events);
  expect(here.task).toMatchObject({ claim: { by: 'two' }, claimConflict: ['one', 'two'] });
  here.edit({ status: 'in-progress', takeOver: true }, agent('one'));
  expect(here.task).toMatchObject({ claim: { by: 'one' }, claimConflict: null });
});

test('an event of an unknown type is skipped, but later writes come after it', () => {
  const story = new Story();
  const clock = START + 9999;
  story.events.push({ ...story.events[0], type: 'later', id: 'x', clock, set: { title: 'No' } });
  expect(story.task.title).toBe('A task');
  story.edit({ set: { title: 'Yes' } });
  expect(story.events.at(-1).clock).toBe(clock + 1);
  expect(fold(story.id, story.events.slice(1, 2))).toBeNull();
});
