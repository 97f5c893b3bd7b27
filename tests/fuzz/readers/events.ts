import assert from 'node:assert/strict';
import { restOf, rowOf } from '../../../packages/store-fs/src/sql/index.ts';
import { activityOf, fold, parseEvents } from '../../../packages/core/src/internal.ts';
import { orRefused, showAll, withBoard } from '../board.ts';
import { HISTORIES } from '../samples.ts';
import { jsonl } from '../../support/sources.ts';

const [ID, OTHER] = ['aaaaaaaaaa', 'bbbbbbbbbb'];
const FILE = `.vibe/tasks/${ID}.jsonl`;
const event = (clock, parts) => ({
  type: clock === 1 ? 'created' : 'changed',
  at: `2025-01-0${clock}T09:00:00+01:00`,
  by: 'dev',
  ...parts,
  clock,
  id: `e${clock}`,
});

/** The parts that the samples in the manual lack. */
const RARE = jsonl(
  event(1, {
    imported: true,
    set: {
      title: 'Pay',
      parent: OTHER,
      sortKey: 'a1',
      assignee: 'dev',
      workspace: 'shop',
      unattended: true,
      annotation: {
        url: 'http://localhost:3000/pay',
        selector: '#pay',
        source: { file: 'src/pay.tsx', line: 4, col: 2 },
        component: 'Pay',
        text: 'Pay now',
        viewport: { width: 800, height: 600 },
      },
      source: { format: 'beads', id: 'app-1' },
      commits: [{ sha: 'abc1234', message: 'Fix', at: '2025-01-01T00:00:00Z' }],
      extra: { points: 3, links: { found: ['app-2'] } },
    },
    add: { blockedBy: [OTHER], related: [OTHER], tags: ['ui'] },
  }),
  event(2, { lineComments: [{ file: 'a.js', line: 1, side: 'new', text: 'Why, @dev? `x`' }] }),
  event(3, { type: 'deleted' }),
  event(4, { type: 'undeleted' }),
  event(5, { type: 'later-version', set: { title: 1 } }),
  event(6, {
    move: { to: 'done', waiver: 'Flaky' },
    merge: { how: 'merge', base: 'main', from: 'a1', commit: 'b2', tip: 'c3' },
  }),
  event(7, { move: { from: 'done', to: 'in-progress', claim: { by: 'dev', leaseMs: 60_000 } } }),
  event(8, { detach: ['notes.md'], log: { kind: 'change', text: 'Began', source: 'ui' } }),
);

/** A task's file, through to the index and every view of it. */
export const events = {
  samples: [...HISTORIES, RARE].map((text) => ({ [FILE]: text })),
  read({ text }) {
    const all = parseEvents(text).lines.map((line) => line.event);
    const task = fold(ID, all);
    return task && { task, all, shown: [rowOf(task), restOf(task, all), activityOf(all)] };
  },
  async use(found, { files }) {
    if (found) assert.deepEqual(fold(ID, found.all.toReversed()), found.task);
    const other = { [`.vibe/tasks/${OTHER}.jsonl`]: jsonl(event(1, { set: { title: 'Other' } })) };
    await withBoard({ ...files, ...other }, async (board) => {
      await board.createTask({ title: 'One file does not stop the board' });
      assert.equal((await showAll(board)).length, found && !found.task.deleted ? 3 : 2);
      await orRefused(board.claimNextTask({}));
      await orRefused(board.checkBoard({ fix: true }));
      if (!(await orRefused(board.addComment({ id: ID, comment: 'Kept' })))) return;
      const { task, notices = [] } = await board.getTask({ id: ID });
      assert.equal(task.activity.at(-1).text, 'Kept');
      assert(!notices.some(({ code }) => code === 'STORE_DAMAGED'), 'It wrote a bad line');
    });
  },
};
