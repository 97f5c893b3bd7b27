import type { Edge } from '@vibe/api';
import { expect, test } from 'vitest';
import { reachableFrom, indexEdges } from './dependencies.ts';
import {
  HORIZONTAL,
  drawGroups,
  pack,
  VERTICAL,
  type Drawing,
  type LayoutStyle,
} from './layout.ts';
import { boxToward } from './neighbour.ts';

const edgesOf = (links: string[]): Edge[] =>
  links.map((link) => {
    const [from = '', to = ''] = link.split('>');
    return { from, to, kind: 'blocks' };
  });

function draw(links: string[], room: number, style: LayoutStyle): Drawing {
  const ids = [...new Set(links.flatMap((link) => link.split('>')))];
  return pack(drawGroups(ids, edgesOf(links), style), room, style);
}

const DIAMOND = ['a>b', 'a>c', 'b>d', 'c>d', 'a>d'];
const PAIRS = Array.from({ length: 40 }, (_, index) => `p${index}>q${index}`);

test.each([
  [HORIZONTAL, 1700],
  [VERTICAL, 358],
])('no two boxes overlap, and no arrow turns inside a box', (style, room) => {
  const { boxes, arrows } = draw([...PAIRS, ...DIAMOND, 'x>y', 'y>z', 'z>x', 'z>z'], room, style);
  const { width, height } = style.box;

  for (const box of boxes) {
    const near = boxes.filter(
      ({ x, y }) => Math.abs(x - box.x) < width && Math.abs(y - box.y) < height,
    );
    expect(near).toEqual([box]);
    const inside = arrows
      .flatMap(({ points }) => points)
      .filter(({ x, y }) => x > box.x && x < box.x + width && y > box.y && y < box.y + height);
    expect(inside).toEqual([]);
  }
});

test('small groups fill the width of the screen, and no more', () => {
  const { width, height } = draw(PAIRS, 1700, HORIZONTAL);

  expect(width).toBeLessThanOrEqual(1700);
  expect((80 * HORIZONTAL.box.width * HORIZONTAL.box.height) / (1700 * height)).toBeGreaterThan(
    0.45,
  );
});

test('what a task waits for is found through any number of links, and round a cycle', () => {
  const { predecessors, successors } = indexEdges(edgesOf([...DIAMOND, 'd>e', 'e>d']));

  expect(reachableFrom('b', predecessors)).toEqual(new Set(['b', 'a']));
  expect(reachableFrom('b', successors)).toEqual(new Set(['b', 'd', 'e']));
});

test('an arrow key goes to a linked box before a nearer one, and stops at the edge', () => {
  const boxes = [
    { id: 'from', x: 0, y: 0 },
    { id: 'near', x: 100, y: 0 },
    { id: 'linked', x: 100, y: 200 },
  ];
  const drawing = { width: 0, height: 0, boxes, arrows: [] };

  expect(boxToward(drawing, 'from', { x: 1, y: 0 }, [])).toBe('near');
  expect(boxToward(drawing, 'from', { x: 1, y: 0 }, ['linked'])).toBe('linked');
  expect(boxToward(drawing, 'from', { x: -1, y: 0 }, ['linked'])).toBeUndefined();
});
