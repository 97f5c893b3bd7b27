import { STATUSES } from '@vibe/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WINDOW_ROWS } from './lanes.ts';
import { patchLanes } from './patch-lanes.ts';

const WHOLE = { filtered: false, discarded: true };
const cardOf = (number, status, place = number) => ({
  id: `task${number}`,
  status,
  sortKey: String(place).padStart(4, '0'),
  createdAt: '',
});
const column = (cards, status) =>
  cards
    .filter((card) => card.status === status)
    .toSorted((a, b) => (a.sortKey + a.id < b.sortKey + b.id ? -1 : 1));
const byStatus = (make) => Object.fromEntries(STATUSES.map((status) => [status, make(status)]));

function load(cards, scrolled = 0) {
  return byStatus((status) => {
    const all = column(cards, status);
    const offset = status === 'todo' ? scrolled : 0;
    return { cards: all.slice(offset, offset + WINDOW_ROWS), offset, total: all.length };
  });
}

function change(board, cards, gone = []) {
  const replaced = new Set([...gone, ...cards.map(({ id }) => id)]);
  const after = [...board.filter(({ id }) => !replaced.has(id)), ...cards];
  const overview = { counts: byStatus((status) => column(after, status).length) };
  return { after, delta: { cards, gone, overview } };
}

const board = Array.from({ length: 200 }, (_, n) => cardOf(n, n % 10 ? 'todo' : 'done'));

test('a patch that calls itself exact has the rows that the server has', () => {
  const write = fc.tuple(fc.nat(220), fc.constantFrom('todo', 'done', 'review', null), fc.nat(220));
  const writes = fc.uniqueArray(write, { selector: ([number]) => number, maxLength: 4 });
  const exactAt = new Set();
  const holds = fc.property(fc.constantFrom(0, 40, 120), writes, (offset, some) => {
    const cards = some.filter(([, status]) => status).map((args) => cardOf(...args));
    const gone = some.filter(([, status]) => !status).map(([number]) => `task${number}`);
    const { after, delta } = change(board, cards, gone);
    const { lanes, exact } = patchLanes(load(board, offset), delta, WHOLE);
    if (!exact) return;
    if (some.length > 0) exactAt.add(offset);
    for (const status of STATUSES) {
      const lane = lanes[status];
      const all = column(after, status);
      expect(lane.total).toBe(all.length);
      expect(lane.cards).toEqual(all.slice(lane.offset, lane.offset + lane.cards.length));
    }
  });
  fc.assert(holds, { seed: 5, numRuns: 600 });
  expect(exactAt).toEqual(new Set([0, 40, 120]));
});

test('a window that has run low is fetched again', () => {
  const moved = board.slice(0, 30).map((card) => ({ ...card, status: 'review' }));
  expect(patchLanes(load(board), change(board, moved).delta, WHOLE).exact).toBe(false);
});

test('under a filter, loaded cards move at once and others wait for the server', () => {
  const { delta } = change(board, [cardOf(1, 'review'), cardOf(300, 'review')]);
  const { lanes, exact } = patchLanes(load(board), delta, { ...WHOLE, filtered: true });
  expect([lanes.review, exact]).toEqual([
    { cards: [cardOf(1, 'review')], offset: 0, total: 1 },
    false,
  ]);
});
