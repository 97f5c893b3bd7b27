// What each surface calls the actions on a run that have no MCP tool, for use in remedies.
import type { Term } from '@vibe/core/internal';

/** Names the action that resumes a task's run. */
export const resumeTerm = (taskId: string): Term => ({
  cli: `vibe resume ${taskId}`,
  rest: `POST /api/tasks/${taskId}/resume`,
  board: '"Resume"',
});

/** Names the action that aborts a task's run. `flags` are added to the command line only. */
export const abortTerm = (taskId: string, ...flags: string[]): Term => ({
  cli: ['vibe abort', taskId, ...flags].join(' '),
  rest: `POST /api/tasks/${taskId}/abort`,
  board: '"Stop the run"',
});

/** Names the action that shows a task's runs. */
export const runsTerm = (taskId: string): Term => ({
  cli: `vibe runs ${taskId}`,
  rest: `GET /api/tasks/${taskId}/runs`,
  board: "the task's panel",
});
