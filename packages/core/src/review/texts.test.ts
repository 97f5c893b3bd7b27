import { expect, test } from 'vitest';
import { activityOf } from '../events/activity.ts';
import { handInComment, lastSendBackComments } from './texts.ts';

const history = (...said) =>
  activityOf(
    said.map((parts, clock) => ({
      type: 'changed',
      at: '2026-01-05T09:00:00Z',
      by: 'dev',
      clock,
      id: `e${clock}`,
      ...parts,
    })),
  );
const handIn = { move: { from: 'in-progress', to: 'review' }, comment: { text: 'Mended' } };

test.for([
  { to: 'done', waiver: 'They passed in review' },
  { to: 'discarded', reason: 'Not worth a second review, after all' },
])('a later move whose reason speaks of review is no hand-in: $to', (move) => {
  const later = { move: { from: 'review', ...move }, comment: { text: 'Closing' } };
  expect(handInComment(history(handIn, later))?.text).toBe('Mended');
});

test('the last request is what was said with the last move from review to todo', () => {
  const back = (text) => ({
    move: { from: 'review', to: 'todo' },
    comment: { text },
    lineComments: [{ file: 'a.js', line: 1, side: 'new', text: `${text}, here` }],
  });
  const release = { move: { from: 'in-progress', to: 'todo' }, comment: { text: 'Giving up' } };
  const activity = history(handIn, back('First'), handIn, back('Second'), release);
  expect(lastSendBackComments(activity).map(({ text }) => text)).toEqual([
    'Second',
    'Second, here',
  ]);
});
