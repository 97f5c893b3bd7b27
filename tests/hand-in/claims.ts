import { test as base } from '../support/test.ts';
import { withCheck } from './ways.ts';

/** Vitest's `test`, with a `project` that has a check. */
export const test = base.extend({
  project: ({ sandbox }, provide) => provide(withCheck(sandbox.repo())),
});

/** Adds a task and claims it as an agent. Gives its `id`, and the `place` to work in. */
export async function claim(project, ...flags) {
  const id = await project.add('Some work');
  const { worktree } = await project.vibe('tasks', '--next', '--as', 'bot', ...flags);
  return { id, place: worktree ? project.at(worktree) : project };
}

/** Runs the checks and hands a task in. Gives the envelope of the hand-in. */
export async function handIn(place, id, ...flags) {
  await place.attempt('check', id, '--as', 'bot');
  return place.attempt(
    'tasks',
    '--edit',
    id,
    '--set-status',
    'review',
    '--comment',
    'Done',
    '--as',
    'bot',
    ...flags,
  );
}

/** What is uncommitted in a checkout, apart from the board. */
export const statusOf = (place) => place.git('status', '--porcelain', '--', ':!.vibe');
