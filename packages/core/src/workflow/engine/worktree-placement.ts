import { commitToRework } from '../../hand-in/hand-in.ts';
import { branchFor, shortId } from '../../task/id.ts';
import type { Task } from '../../task/task.ts';
import type { RunPlan } from './run.ts';

/** What git says of the branches, for a run in a worktree. */
export interface Branches {
  /** The branch that a new one starts from. */
  base: string | null;
  /**
   * The branches that a run may build on. One is `free` to work on directly if nobody's own
   * checkout has it.
   */
  earlier: { name: string; free: boolean }[];
  /** The commits of the hand-ins that a run may build on, for work that has no branch. */
  handIns: string[];
}

/** A plan with the branch that its run works on: the task's earlier one, one that grows from that, or a new one. */
export function placeRun(
  plan: RunPlan,
  task: Pick<Task, 'id' | 'title' | 'branch' | 'base' | 'handIn'>,
  runId: string,
  branches?: Branches,
): RunPlan {
  const newBranch = `${branchFor({ id: shortId(task.id), title: task.title })}-${runId.slice(0, 4)}`;
  const earlier =
    !plan.definition.mergesNothing &&
    task.branch !== task.base &&
    branches?.earlier.find(({ name }) => name === task.branch);
  if (earlier)
    return { ...plan, branch: earlier.free ? earlier.name : newBranch, continues: earlier.name };
  const continues =
    !plan.definition.mergesNothing && branches?.handIns.find((sha) => sha === commitToRework(task));
  const branch = plan.mode === 'worktree' ? newBranch : plan.branch;
  return { ...plan, branch, ...(continues && { continues }) };
}
