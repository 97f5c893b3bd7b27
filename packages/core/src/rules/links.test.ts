import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Story } from '../../testing/story.ts';
import { findCycles, waitOf } from '../internal.ts';

const SELF = 'aaaaaaaaaa';
const link = (from, kind, to) => ({ from, kind, to });
const edit = (change, ...links) => new Story().edit(change, undefined, { links });

test('the cycles found are those that following every link finds', () => {
  const id = fc.constantFrom(...'abcdefg'.split(''));
  const kind = fc.constantFrom('parent', 'blockedBy', 'related');
  fc.assert(
    fc.property(fc.array(fc.record({ from: id, kind, to: id }), { maxLength: 14 }), (links) => {
      const waits = links.map(waitOf).filter(Boolean);
      const reaches = (start, end) => {
        const seen = new Set(waits.filter(([from]) => from === start).map(([, to]) => to));
        for (const at of seen) for (const [from, to] of waits) if (from === at) seen.add(to);
        return seen.has(end);
      };
      const ids = 'abcdefg'.split('');
      const groups = ids.map((a) => ids.filter((b) => reaches(a, b) && reaches(b, a)).join(''));
      const found = findCycles(links).map((group) => group.join(''));
      expect(found.toSorted()).toEqual([...new Set(groups)].filter(Boolean).toSorted());
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('a chain of 100,000 blockers does not overflow the stack', () => {
  const size = 100_000;
  const ring = Array.from({ length: size }, (_, at) =>
    link(`${at}`, 'blockedBy', `${(at + 1) % size}`),
  );
  expect(findCycles(ring)[0]).toHaveLength(size);
});

test('a link that closes a cycle is refused, whatever kinds it is made of', () => {
  expect(edit({ set: { parent: SELF } })).toBe('LINK_CYCLE');
  expect(edit({ set: { parent: 'b' } }, link('b', 'parent', SELF))).toBe('LINK_CYCLE');
  const blocked = { add: { blockedBy: ['b'] } };
  expect(edit(blocked, link('b', 'blockedBy', 'c'), link('c', 'blockedBy', SELF))).toBe(
    'LINK_CYCLE',
  );
  expect(edit({ ...blocked, set: { parent: 'b' } })).toBe('LINK_CYCLE');
  expect(edit(blocked, link('b', 'related', SELF))).toBe('ok');
});

test('tasks nest 50 deep and no deeper', () => {
  const above = (count) =>
    Array.from({ length: count - 1 }, (_, at) => link(`${at}`, 'parent', `${at + 1}`));
  expect(edit({ set: { parent: '0' } }, ...above(49))).toBe('ok');
  expect(edit({ set: { parent: '0' } }, ...above(50))).toBe('E_TOO_LARGE');
  expect(edit({ set: { parent: '0' } }, ...above(49), link('c', 'parent', SELF))).toBe(
    'E_TOO_LARGE',
  );
});
