import type { Workflow } from '@vibe/core/internal';
import { expect, test } from 'vitest';
import { layOut } from './graph-layout.ts';

const BRANCHED: Workflow = {
  name: 'branched',
  start: 'developer',
  maxLoops: 3,
  steps: [
    { name: 'developer', kind: 'role', passTo: 'tester' },
    { name: 'tester', kind: 'role', passTo: 'reviewer', failTo: 'investigator' },
    { name: 'reviewer', kind: 'role', passTo: 'done', failTo: 'reviewer' },
    { name: 'investigator', kind: 'role', passTo: 'architect' },
    { name: 'architect', kind: 'role', passTo: 'developer' },
    { name: 'unreached', kind: 'role', passTo: 'done' },
  ],
};

test.each([288, 358, 520, 783])(
  'every step that can be reached has its own place in %i px',
  (room) => {
    const { width, height, boxes, arrows } = layOut(BRANCHED, room);
    expect(boxes.map(({ name }) => name)).toEqual([
      'developer',
      'tester',
      'reviewer',
      'done',
      'investigator',
      'architect',
    ]);
    expect(arrows).toHaveLength(7);
    expect(width).toBeLessThanOrEqual(room);
    for (const box of boxes) {
      expect(box.left + box.width).toBeLessThanOrEqual(width);
      expect(box.top + box.height).toBeLessThanOrEqual(height);
      const touching = boxes.filter(
        ({ left, top }) =>
          Math.abs(left - box.left) < box.width && Math.abs(top - box.top) < box.height,
      );
      expect(touching).toEqual([box]);
    }
  },
);
