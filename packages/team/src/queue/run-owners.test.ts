import { expect, test } from 'vitest';
import { isOrphan, isSameOwner, toRunOwner } from './run-owners.ts';

test('two clones or two workers that share a token are different owners', () => {
  const ownerWith = (facts) => toRunOwner({ name: 'builder', facts });
  const owner = ownerWith({ clone: 'desk', worker: 'one' });
  const others = [
    { clone: 'desk', worker: 'one' },
    { clone: 'laptop', worker: 'one' },
    { clone: 'desk', worker: 'two' },
    undefined,
  ];
  expect(others.map((facts) => isSameOwner(ownerWith(facts), owner))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test.for([
  ['is running, and its worker is gone', { outcome: 'running', answer: null }, true, true],
  ['is running on a live worker', { outcome: 'running', answer: null }, false, false],
  ['waits for an answer', { outcome: 'blocked', answer: null }, true, false],
  ['has been answered, and its worker is gone', { outcome: 'blocked', answer: 'Yes' }, true, true],
])('whether a run that %s is an orphan', ([, state, isGone, expected]) => {
  const run = { mode: 'worktree', ...state };
  expect(isOrphan({ run, worker: 'one' }, () => isGone)).toBe(expected);
});
