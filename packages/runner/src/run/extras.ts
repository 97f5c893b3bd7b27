// The keys of an answer that only some steps have.
import { randomId } from '@vibe/board/internal';
import {
  findWord,
  orderTasks,
  passes,
  TASK_ID_LENGTH,
  type Answer,
  type Handoff,
  type Run,
  type Workflow,
  type WorkflowStep,
} from '@vibe/core/internal';
import type { Extra } from '../agents/contract.ts';

/** The optional answer keys that a step of a workflow is asked for. */
export function extrasOf({ steps, keepsDocuments }: Workflow, step: WorkflowStep): Extra[] {
  const counted = keepsDocuments || steps.some(({ kind }) => kind === 'quality');
  return [
    ...(step.onRequest ? (['request'] as const) : []),
    ...(step.duty === 'tester' && counted ? (['tests'] as const) : []),
    ...(step.splits ? (['tasks'] as const) : []),
  ];
}

/** The handoff fields that come from an answer's optional keys. Any that the step has no use for is dropped. */
export function handoffExtras(
  run: Run,
  { onRequest, duty, splits }: WorkflowStep,
  { decision, request, tests, tasks }: Answer,
): Pick<Handoff, 'request' | 'tests' | 'tasks' | 'problem'> {
  const asks = onRequest && request && passes(decision) && !/^(none|null|no)$/i.test(request);
  return {
    ...(asks && { request: findWord(Object.keys(onRequest), request) ?? request }),
    ...(tests && (duty ?? 'tester') === 'tester' && { tests }),
    ...(tasks &&
      splits &&
      passes(decision) &&
      orderTasks(run, tasks, () => randomId(TASK_ID_LENGTH))),
  };
}
