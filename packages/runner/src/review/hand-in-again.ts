import type { Caller, TaskDetail, TaskResult } from '@vibe/board';
import { handInComment, Refusal, shortId, someNames } from '@vibe/core';
import { checkTask } from '../checks/check-task.ts';
import { underSettingsFor, type Machine } from '../machine.ts';

/** Runs the checks on what a task in review has gained since its hand-in, and makes that a new hand-in. */
export async function handInAgain(
  machine: Machine,
  task: TaskDetail,
  { comment, signal }: { comment?: string; signal: AbortSignal },
  caller: Caller,
): Promise<TaskResult> {
  const { id, status, title, handIn } = task;
  if (status !== 'review') {
    throw new Refusal(
      'INVALID_TRANSITION',
      `${shortId(id)} is in ${status}, and only work in review can be handed in again.`,
      `Hand it in with vibe tasks --edit ${id} --set-status review --comment "<what was done>".`,
    );
  }
  const { checks = {}, autoCommit } = (await underSettingsFor(machine, task)).config();
  const later = handIn && (await machine.git?.work.later(task, handIn));
  if (Object.keys(checks).length > 0) {
    const quiet = { ...caller, notify: () => {} };
    await checkTask(machine, task, { signal, ofLatestWork: true }, quiet);
  }
  // The reviewer is still to read what was said with the first hand-in.
  const earlier = handInComment(task.activity)?.text ?? [];
  const note = comment ?? (later && `Handed in again, with changes to ${someNames(later.files)}.`);
  const { notices = [], ...result } = await machine.board.as(caller.agent).updateTask({
    id,
    status: 'review',
    comment: note ? [earlier, note].flat().join('\n\n') : undefined,
    ...(autoCommit && { commitMessage: title }),
  });
  caller.notify(...notices);
  return result;
}
