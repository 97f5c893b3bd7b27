import { Refusal } from '../refusal.ts';
import { shortId } from '../task/id.ts';
import type { Task } from '../task/task.ts';
import { isClosed } from '../task/vocabulary.ts';
import { isUnfinished, type Run } from '../workflow/engine/run.ts';

/** The refusal for whatever an unfinished run stands in the way of. */
export function runActive({ id, run }: Pick<Task, 'id' | 'run'>): Refusal {
  return new Refusal(
    'RUN_ACTIVE',
    `${shortId(id)} has an unfinished ${run?.workflow} run, at ${run?.role}.`,
    `If you are one of its roles, just give your decision (MCP: submit_step): the run moves the task. Otherwise let it finish, or use vibe resume ${id} or vibe abort ${id}.`,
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
  const remedy =
    'If you are one of its roles, answer blocked. Otherwise add --take-over (MCP: takeOver).';
  throw new Refusal('TASK_CLAIMED', `The task is held by its ${run.workflow} run.`, remedy);
}
