// The parts into which a role has split a run's work.
import type { TaskEvent } from '../../events/event.ts';
import type { TaskState } from '../../task/task.ts';
import { passes, stepNamed } from '../definition/workflow.ts';
import type { ChildTask, Run } from '../engine/run.ts';

/** A child task as a role words it. `blockedBy` holds the titles of others. */
export type PlannedTask = Omit<ChildTask, 'id'>;

/** More parts than this are a plan for several runs. */
export const MOST_CHILD_TASKS = 30;

/** The child tasks of a run's latest split, and the ids of those that have been developed since. */
export function splitOf({ definition, steps }: Pick<Run, 'definition' | 'steps'>): {
  tasks: ChildTask[];
  developed: string[];
} {
  const splitters = definition.steps.filter(({ splits }) => splits).map(({ name }) => name);
  const passed = steps.filter(({ decision }) => passes(decision));
  const splitIndex = passed.findLastIndex(({ role }) => splitters.includes(role));
  return {
    tasks: passed[splitIndex]?.tasks ?? [],
    developed: passed.slice(splitIndex + 1).flatMap(({ task }) => task ?? []),
  };
}

/**
 * The child task that the run's current step works on, if that step has `each_task` and one is
 * left.
 */
export function currentChildTask(run: Run): ChildTask | undefined {
  if (!stepNamed(run.definition, run.role)?.eachTask) return undefined;
  const { tasks, developed } = splitOf(run);
  return tasks.find(({ id }) => !developed.includes(id));
}

/** A title as it is compared. Child tasks whose titles match are the same part of the work. */
export const normalizeTitle = (title: string): string => title.trim().toLowerCase();

/**
 * Gives planned tasks their ids, and puts each after those that block it. One that an earlier split
 * of the run had, by its title, stays the same task. If the plan can't be followed, it says why.
 */
export function orderTasks(
  { steps }: Pick<Run, 'steps'>,
  planned: readonly PlannedTask[],
  freshId: () => string,
): { tasks: ChildTask[] } | { problem: string } {
  if (planned.length > MOST_CHILD_TASKS)
    return { problem: `It has more than ${MOST_CHILD_TASKS} tasks.` };
  const earlier = steps.flatMap(({ tasks }) => tasks ?? []);
  const ids = new Map<string, string>();
  for (const { title } of planned) {
    if (!normalizeTitle(title)) return { problem: 'One of its tasks has no title.' };
    if (ids.has(normalizeTitle(title)))
      return { problem: `Two of its tasks are titled "${title}".` };
    ids.set(
      normalizeTitle(title),
      earlier.find((task) => normalizeTitle(task.title) === normalizeTitle(title))?.id ?? freshId(),
    );
  }
  const unknown = planned
    .flatMap(({ blockedBy }) => blockedBy)
    .find((entry) => !ids.has(normalizeTitle(entry)));
  if (unknown !== undefined)
    return { problem: `blockedBy names "${unknown}", which is the title of none of its tasks.` };

  const idOf = (title: string): string => ids.get(normalizeTitle(title)) ?? '';
  let remaining = planned.map((task) => ({
    id: idOf(task.title),
    ...task,
    blockedBy: [...new Set(task.blockedBy.map(idOf))],
  }));
  const tasks: ChildTask[] = [];
  while (remaining.length > 0) {
    const next = remaining.find(({ blockedBy }) =>
      blockedBy.every((id) => tasks.some((entry) => entry.id === id)),
    );
    if (!next)
      return {
        problem: `Its tasks wait on each other for ever: ${remaining.map(({ title }) => title).join('; ')}.`,
      };
    tasks.push(next);
    remaining = remaining.filter((task) => task !== next);
  }
  return { tasks };
}

/** Whether this event of a task may have changed its child tasks, or what its run left open. */
export function affectsDerivedTasks(
  before: TaskState | null,
  { type, move, run }: TaskEvent,
): boolean {
  return Boolean(before?.run) && Boolean(move ?? run ?? type.endsWith('deleted'));
}
