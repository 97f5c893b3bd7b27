// The parts into which a role has split a run's work.
import type { TaskEvent } from '../../events/event.ts';
import type { TaskState } from '../../task/task.ts';
import type { ChildTask, Run } from '../engine/run.ts';
import { passes, stepNamed } from '../definition/workflow.ts';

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
  const at = passed.findLastIndex(({ role }) => splitters.includes(role));
  return {
    tasks: passed[at]?.tasks ?? [],
    developed: passed.slice(at + 1).flatMap(({ task }) => task ?? []),
  };
}

/** The child task that the step which a run is at works on, if it takes them and one is left. */
export function childInHand(run: Run): ChildTask | undefined {
  if (!stepNamed(run.definition, run.role)?.eachTask) return undefined;
  const { tasks, developed } = splitOf(run);
  return tasks.find(({ id }) => !developed.includes(id));
}

/** Two child tasks with this in common are the same part of the work. */
export const plainTitle = (title: string): string => title.trim().toLowerCase();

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
    if (!plainTitle(title)) return { problem: 'One of its tasks has no title.' };
    if (ids.has(plainTitle(title))) return { problem: `Two of its tasks are titled "${title}".` };
    ids.set(
      plainTitle(title),
      earlier.find((one) => plainTitle(one.title) === plainTitle(title))?.id ?? freshId(),
    );
  }
  const unknown = planned
    .flatMap(({ blockedBy }) => blockedBy)
    .find((it) => !ids.has(plainTitle(it)));
  if (unknown !== undefined)
    return { problem: `blockedBy names "${unknown}", which is the title of none of its tasks.` };

  const idOf = (title: string): string => ids.get(plainTitle(title)) ?? '';
  let left = planned.map((one) => ({
    id: idOf(one.title),
    ...one,
    blockedBy: [...new Set(one.blockedBy.map(idOf))],
  }));
  const tasks: ChildTask[] = [];
  while (left.length > 0) {
    const next = left.find(({ blockedBy }) =>
      blockedBy.every((id) => tasks.some((it) => it.id === id)),
    );
    if (!next)
      return {
        problem: `Its tasks wait on each other for ever: ${left.map(({ title }) => title).join('; ')}.`,
      };
    tasks.push(next);
    left = left.filter((one) => one !== next);
  }
  return { tasks };
}

/** Whether this event of a task may have changed its child tasks, or what its run left open. */
export function concernsFollowers(
  before: TaskState | null,
  { type, move, run }: TaskEvent,
): boolean {
  return Boolean(before?.run) && Boolean(move ?? run ?? type.endsWith('deleted'));
}
