import { Refusal } from '../refusal.ts';
import { inputTerm, remedyOf } from '../remedy.ts';
import { shortId } from '../task/id.ts';
import type { Task } from '../task/task.ts';
import { isClosed } from '../task/vocabulary.ts';
import { isUnfinished, type Run } from '../workflow/engine/run.ts';

/** The refusal for whatever an unfinished run stands in the way of. */
export function runActive({ id, run }: Pick<Task, 'id' | 'run'>): Refusal {
  const resumeOrAbort = {
    cli: `use vibe resume ${id} or vibe abort ${id}`,
    mcp: 'ask a person to resume or abort it',
    rest: `use POST /api/tasks/${id}/resume or POST /api/tasks/${id}/abort`,
    board: "resume or abort it in the task's panel",
  };
  return new Refusal(
    'RUN_ACTIVE',
    `${shortId(id)} has an unfinished ${run?.workflow} run, at ${run?.role}.`,
    remedyOf`If you are one of its roles, just give your decision${{ cli: '', mcp: ' with submit_step' }}: the run moves the task. Otherwise let the run finish, or ${resumeOrAbort}.`,
  );
}

/** Refuses to move a task that its parent's run works on, or has done. */
export function checkNotPartOfRun({ id, parent, partOf, status }: Task): void {
  if (!partOf || isClosed(status)) return;
  throw new Refusal(
    'RUN_ACTIVE',
    `${shortId(id)} is a part of the run of ${shortId(parent ?? '')}. Its work is on that task's branch, and it follows that task.`,
    `It moves when ${parent} does. To drop this part, reject the design and say so.`,
  );
}

/** Refuses an agent that would end a run which it is not playing, unless it means to. */
export function checkMayAbort(
  run: Run,
  agent: string | undefined,
  takeOver: boolean | undefined,
): void {
  if (!agent || run.mode === 'guided' || takeOver || !isUnfinished(run)) return;
  const remedy = remedyOf`If you are one of its roles, give the decision "blocked". Otherwise add ${inputTerm('--take-over', 'takeOver')}.`;
  throw new Refusal('TASK_CLAIMED', `The task is held by its ${run.workflow} run.`, remedy);
}
