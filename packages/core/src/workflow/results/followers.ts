// The tasks that follow from a task's runs: its child tasks, and Bug tasks for what was left open.
import type { Config } from '../../config.ts';
import type { Fields, Move, Parts } from '../../events/event.ts';
import { archives } from '../../rules/flow.ts';
import { shortId } from '../../task/id.ts';
import type { TaskState } from '../../task/task.ts';
import type { Priority } from '../../task/vocabulary.ts';
import { stepOf } from '../definition/workflow.ts';
import { isUnfinished, runName, type ChildTask, type Run } from '../engine/run.ts';
import { keyOf, Ledger, type Severity } from '../quality/findings.ts';
import { currentChildTask, normalizeTitle, splitOf } from './child-tasks.ts';
import { gistOf } from './gist.ts';

/** A child task, and the move to the status that its parent's run calls for. */
export interface ChildTaskTarget {
  child: ChildTask;
  move: Move;
}

/** A Bug task for an open finding. One finding on one task always has the same `key`. */
export interface FindingTask {
  key: string;
  set: Fields & { title: string };
}

const PRIORITY_OF: Record<Severity, Priority> = {
  P0: 'Critical',
  P1: 'High',
  P2: 'Medium',
  P3: 'Low',
};

/** Whether a person has sent the work back to a split that has not been made again yet. */
function awaitsSplit({ definition, steps }: Run): boolean {
  const splits = (name = ''): boolean =>
    definition.steps.some((step) => step.name === name && step.splits);
  const later = steps.slice(steps.findLastIndex(({ tasks }) => tasks) + 1);
  return later.some(
    ({ role, decision, after }) =>
      !after && decision === 'changes_requested' && splits(stepOf(definition, role).failTo),
  );
}

const discard = (reason: string): Move => ({ to: 'discarded', reason });

function moveOf(parent: TaskState, run: Run, id: string, { flow }: Config): Move {
  const { tasks, developed } = splitOf(run);
  if (!tasks.some((task) => task.id === id)) return discard('The design no longer has it.');
  if (parent.deleted || parent.status === 'discarded') return discard('Its parent was dropped.');
  if (run.outcome === 'passed') {
    if (parent.status !== 'done') return { to: 'review' };
    return { to: 'done', ...(archives(flow, 'done') && { archived: true }) };
  }
  if (!isUnfinished(run))
    return discard(`The run of its parent ${run.outcome === 'failed' ? 'failed' : 'was aborted'}.`);
  if (currentChildTask(run)?.id === id)
    return { to: 'in-progress', claim: { by: runName(run.id), agent: true } };
  return { to: developed.includes(id) && !awaitsSplit(run) ? 'review' : 'todo' };
}

/** Every child task that a task's runs have made, as it should stand now. Blockers come first. */
export function childTaskTargetsOf(
  parent: TaskState,
  runs: readonly Run[],
  config: Config,
): ChildTaskTarget[] {
  return runs.flatMap((run, index) => {
    const redone = runs
      .slice(index + 1)
      .filter((later) => later.outcome === 'passed' || isUnfinished(later))
      .flatMap((later) => splitOf(later).tasks.map(({ title }) => normalizeTitle(title)));
    const latest = new Map(
      run.steps.flatMap(({ tasks }) => tasks ?? []).map((task) => [task.id, task]),
    );
    return [...latest.values()].map((child) => ({
      child,
      move: {
        ...(redone.includes(normalizeTitle(child.title))
          ? discard('A later run has it again.')
          : moveOf(parent, run, child.id, config)),
        partOf: run.id,
      },
    }));
  });
}

/** What must be written to a child task, if anything. One that a person has taken back is left alone. */
export function childTaskUpdateOf(
  task: TaskState,
  { child, move }: ChildTaskTarget,
  redesigned: boolean,
): Parts | undefined {
  if (task.deleted || task.partOf !== move.partOf) return undefined;
  const added = child.blockedBy.filter((id) => !task.blockedBy.includes(id));
  const removed = task.blockedBy.filter((id) => !child.blockedBy.includes(id));
  const parts: Parts = {
    ...(task.status !== move.to && { move: { from: task.status, ...move } }),
    ...(redesigned && {
      ...(task.description !== child.description && { set: { description: child.description } }),
      ...(added.length > 0 && { add: { blockedBy: added } }),
      ...(removed.length > 0 && { remove: { blockedBy: removed } }),
    }),
  };
  return Object.keys(parts).length > 0 ? parts : undefined;
}

/** The findings that were open when a person accepted a run's work: at its last gate, or else in review. */
export function findingTasksOf(parent: TaskState, runs: readonly Run[]): FindingTask[] {
  const run = runs.findLast(
    ({ outcome, definition }) => outcome === 'passed' && definition.filesFindings,
  );
  if (!run) return [];
  const approved = stepOf(run.definition, run.role).kind === 'approval';
  if (parent.deleted || (!approved && parent.status !== 'done')) return [];
  return new Ledger(run).open().map(({ id, text, severity, step }) => ({
    key: `${parent.id} ${keyOf({ text })}`,
    set: {
      title: gistOf(text.split('\n', 1)[0] ?? text, 120),
      description: `${text}\n\n${step} found this in the ${run.workflow} run of ${shortId(parent.id)}, as ${id} (${severity}). It was still open when that work was accepted.`,
      type: 'Bug',
      priority: PRIORITY_OF[severity],
    },
  }));
}
