import { expect, test } from 'vitest';
import { agent, person, Story } from '../../testing/story.ts';
import { handInCheckStatuses, periodsOfOthers, reviewIdOf } from '../internal.ts';

const REVIEW = { status: 'review', comment: { text: 'Done' } };
const bot = agent('bot');
const workOn = (tree) => ({
  work: {
    handIn: { commit: `c${tree}`, tree, base: 'main', baseCommit: 'b0', branch: 'fix', flags: [] },
    unmerged: true,
  },
});

function check(story, tree, exitCode = 0) {
  const checks = [{ name: 'test', command: 'npm test', exitCode, tree, branch: 'fix' }];
  story.ask({ kind: 'record-checks', checks });
}

function handedIn() {
  const story = new Story({ checks: { test: 'npm test' } });
  check(story, 'a1');
  expect(story.edit(REVIEW, bot, workOn('a2'))).toBe('CHECKS_STALE');
  expect(story.edit(REVIEW, bot, workOn('a1'))).toBe('ok');
  return story;
}

test("a hand-in keeps its own tree's evidence, whatever is checked later", () => {
  const story = handedIn();
  const state = () => handInCheckStatuses(story.task, story.config)[0].state;
  check(story, 'a2', 1);
  expect(state()).toBe('green');
  check(story, 'a1', 1);
  check(story, 'a2');
  expect(state()).toBe('red');
});

test('an accept is for one stay in review, even if the same commit comes back', () => {
  const story = handedIn();
  const reviewId = reviewIdOf(story.task);
  story.ask({ kind: 'advance-accept', reviewId, acceptance: { state: 'queued' } });
  story.ask({ kind: 'request-changes', comment: 'No', lines: [] });
  story.edit(REVIEW, bot, workOn('a1'));
  expect(story.task.acceptance).toBeUndefined();
  expect(story.ask({ kind: 'accept', reviewId }).error.code).toBe('BRANCH_MOVED');
});

test('a landing merge holds the task still for a minute, and no longer', () => {
  const story = handedIn();
  const reviewId = reviewIdOf(story.task);
  story.ask({ kind: 'advance-accept', reviewId, acceptance: { state: 'landing' } });
  expect(story.edit({ status: 'todo' })).toBe('ACCEPT_ACTIVE');
  story.now += 60_000;
  expect(story.edit({ status: 'todo' })).toBe('ok');
});

test('where git cannot be asked, the recorded hand-in still keeps an agent from done', () => {
  const story = handedIn();
  expect(story.edit({ status: 'done', set: { branch: null } }, bot)).toBe('WORK_NOT_MERGED');
  expect(story.edit({ status: 'done' }, person)).toBe('ok');
  story.ask({ kind: 'undo', events: story.events, eventId: story.events.at(-1).id });
  expect(story.task).toMatchObject({ status: 'review', handIn: { commit: 'ca1' } });
  expect(story.task.unmerged).toBeUndefined();
});

test('a picture of other code than the hand-in is dropped', () => {
  const story = new Story();
  const picture = { name: 'after.png', size: 1, file: `${'0'.repeat(64)}.png` };
  const verification = { url: 'http://localhost/', tree: 'a1', findings: [] };
  story.ask({ kind: 'record-verification', verification, picture });
  story.edit(REVIEW, bot, workOn('a1'));
  expect(story.task.attachments).toEqual([picture]);
  story.edit(REVIEW, bot, workOn('a2'));
  expect([story.task.verification, story.task.attachments]).toEqual([null, []]);
});

test("another task's time is that in which it was held and this one was not", () => {
  const period = (from, to) => ({ from: { at: from }, ...(to && { to: { at: to } }) });
  const own = [period(10, 20), period(40, 50)];
  const others = [period(1, 5), period(15, 25), period(30, 45), period(60)];
  expect(periodsOfOthers(own, others, { at: 99 })).toEqual([
    period(20, 25),
    period(30, 40),
    period(60, 99),
  ]);
});
