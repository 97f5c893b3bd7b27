import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCycles, waitOf } from '../rules/links.ts';
import { sortKeysBetween } from '../task/sort-key.ts';
import { closingLinks, tooDeepLinks } from './acyclic.ts';
import { waitedOnFirst } from './links.ts';
import { keysInOrder } from './order.ts';

const SEEDED = { seed: 9, numRuns: 300 };
const id = fc.constantFrom(...'abcdefg'.split(''));
const links = fc.array(
  fc.record({ from: id, kind: fc.constantFrom('parent', 'blockedBy'), to: id }),
  { maxLength: 16 },
);

test('exactly those links give way that would close a cycle in their turn', () => {
  fc.assert(
    fc.property(links, (fresh) => {
      const closing = closingLinks([], fresh);
      const kept = [];
      for (const link of fresh) {
        const closes = findCycles([...kept, link]).length > 0;
        expect(closing.has(link)).toBe(closes);
        if (!closes) kept.push(link);
      }
    }),
    SEEDED,
  );
});

test('a task is saved after those that it waits on, and none is left out for a cycle', () => {
  fc.assert(
    fc.property(links, (all) => {
      const items = 'abcdefg'.split('').map((one) => ({ id: one }));
      const order = (some) => waitedOnFirst(items, some).map((item) => item.id);
      expect(order(all).toSorted().join('')).toBe('abcdefg');
      const closing = closingLinks([], all);
      const sound = all.filter((link) => !closing.has(link));
      for (const [waiter, on] of sound.map(waitOf))
        expect(order(sound).indexOf(on)).toBeLessThan(order(sound).indexOf(waiter));
    }),
    SEEDED,
  );
});

test('a chain of parents is cut every fifty', () => {
  const chain = Array.from({ length: 120 }, (_, at) => ({
    from: `t${at + 1}`,
    kind: 'parent',
    to: `t${at}`,
  }));
  expect([...tooDeepLinks([], chain)].map(({ from }) => from)).toEqual(['t50', 't100']);
});

test('keys ascend in any order of a source, and a second import changes none', () => {
  const keys = fc.shuffledSubarray([...sortKeysBetween(null, null, 8), undefined, undefined, 'a3']);
  fc.assert(
    fc.property(keys, (earlier) => {
      const made = keysInOrder(earlier, 'a9');
      expect(made).toEqual([...new Set(made)].toSorted());
      expect(made).toHaveLength(earlier.length);
      expect(keysInOrder(made, 'b00')).toEqual(made);
    }),
    SEEDED,
  );
});

test('moving one record changes one key, and new ones go to the end of the board', () => {
  expect(keysInOrder(['a3', 'a1', 'a2', undefined], 'a7')).toEqual(['a0', 'a1', 'a2', 'a8']);
});
