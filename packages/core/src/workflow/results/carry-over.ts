// What a run leaves on its task for whoever takes it up next.
import type { Parts } from '../../events/event.ts';
import { earlierSummary, withEarlierSummary } from '../../task/run-summary.ts';
import type { Task } from '../../task/task.ts';
import { passes, stepOf } from '../definition/workflow.ts';
import { runName, type Handoff, type Run } from '../engine/run.ts';
import { gistOf } from './gist.ts';
import { latestHandoffs } from './hand-in.ts';

const MAX_ROLES = 8;
const MAX_FILES = 200;

/** The timeline entry for a step that planned or changed something. */
export function entryOf(run: Run, { role, decision, summary }: Handoff): Parts['log'] {
  if (!passes(decision) || !summary.trim()) return undefined;
  const { duty, canEdit } = stepOf(run.definition, role);
  const kind = duty === 'planner' ? 'decision' : canEdit && duty !== 'tester' && 'change';
  return kind ? { kind, text: gistOf(summary), source: role } : undefined;
}

/** Those of the files that a run has changed which its task does not name yet. */
export function newFilesOf({ files }: Task, changed: readonly string[] = []): string[] {
  const room = Math.max(0, MAX_FILES - files.length);
  return changed.filter((file) => !files.includes(file)).slice(0, room);
}

/** A task's summary without what a run has put above it, which is out of date once that run goes on. */
export function summaryBefore(
  { summary, summaryBeforeRun }: Pick<Task, 'summary' | 'summaryBeforeRun'>,
  run: Run,
): string {
  return summaryBeforeRun?.runId === run.id ? summaryBeforeRun.text : summary;
}

/** The summary of a task whose run has stopped short of review, above the one that it began with. */
export function stoppedSummary(task: Task, run: Run): string {
  const head = `The ${run.workflow} run (${runName(run.id)})`;
  const state = { blocked: 'waits', failed: 'failed' }[run.outcome as string] ?? 'was stopped';
  const roleLines = latestHandoffs(run)
    .slice(-MAX_ROLES)
    .map(({ role, decision, summary: text }) => `- ${role} (${decision}): ${gistOf(text)}`);
  const parts = [
    `${head} ${state} at ${run.role}. ${gistOf(run.reason ?? '')}`,
    roleLines.join('\n'),
    run.mode === 'worktree' && `Its work is on \`${run.branch}\`.`,
  ];
  return withEarlierSummary(parts.filter(Boolean).join('\n\n'), earlierSummary(task, run.id));
}
