import { expect, test } from 'vitest';
import { isQuiet, isReady } from '../internal.ts';

const NOW = Date.parse('2026-01-05T10:00:00Z');
const of = (...statuses) => statuses.map((status) => ({ status }));
const leased = (expiresAt) => ({ status: 'in-progress', claim: { expiresAt } });

test.each([
  [true, 'is in todo', {}, {}],
  [false, 'is in backlog', { status: 'backlog' }, {}],
  [true, 'has only closed blockers', {}, { blockers: of('done', 'discarded') }],
  [false, 'has a blocker in review', {}, { blockers: of('done', 'review') }],
  [true, 'has only closed children', {}, { children: of('done', 'discarded') }],
  [false, 'has a child in backlog', {}, { children: of('backlog') }],
  [true, 'has open ancestors', {}, { ancestors: of('todo', 'in-progress') }],
  [false, 'has an ancestor in backlog', {}, { ancestors: of('todo', 'backlog') }],
  [false, 'has a done ancestor', {}, { ancestors: of('done') }],
  [false, 'has a discarded ancestor', {}, { ancestors: of('discarded') }],
  [true, 'is assigned to the caller', { assignee: 'ME' }, {}],
  [false, 'is assigned to another', { assignee: 'you' }, {}],
  [false, 'is held with no lease', leased(null), {}],
  [false, 'is held under a running lease', leased('2026-01-05T10:00:01Z'), {}],
  [true, 'was held under a lease that ran out', leased('2026-01-05T10:00:00Z'), {}],
])('ready is %s for a task that %s', (expected, _name, task, family) => {
  const all = { blockers: [], children: [], ancestors: [], ...family };
  const full = { status: 'todo', claim: null, assignee: null, ...task };
  expect(isReady(full, all, 'me', NOW)).toBe(expected);
});

test("an agent's claim goes quiet after half an hour, and a person's does not", () => {
  const quiet = (activeAt, agent) => isQuiet({ activeAt, agent, expiresAt: null }, NOW);
  expect(quiet('2026-01-05T09:31:00Z', true)).toBe(false);
  expect(quiet('2026-01-05T09:29:00Z', true)).toBe(true);
  expect(quiet('2026-01-05T09:29:00Z', false)).toBe(false);
});
