import { expect, test } from 'vitest';
import { orderTasks } from '../../internal.ts';

const task = (title, ...blockedBy) => ({ title, description: '', blockedBy });
const order = (planned, steps = []) => {
  let count = 0;
  return orderTasks({ steps }, planned, () => `new${(count += 1)}`);
};

test('each task comes after its blockers, and one of an earlier split keeps its id', () => {
  const earlier = [{ tasks: [{ id: 'old', title: 'API' }] }];
  expect(order([task('Button', 'api'), task('Docs'), task('API')], earlier).tasks).toMatchObject([
    { id: 'new2', title: 'Docs' },
    { id: 'old', title: 'API' },
    { id: 'new1', blockedBy: ['old'] },
  ]);
});

test.each([
  [[task('A', 'B'), task('B', 'A')], 'wait on each other'],
  [[task('A', 'C')], '"C", which is the title of none'],
  [[task('A'), task('a')], 'Two of its tasks'],
  [[task(' ')], 'no title'],
  [Array.from({ length: 31 }, (_, at) => task(`T${at}`)), 'more than 30'],
])("a split that can't be followed says why: %#", (planned, why) => {
  expect(order(planned).problem).toContain(why);
});
