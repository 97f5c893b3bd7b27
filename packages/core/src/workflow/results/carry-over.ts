// What a run leaves on its task for whoever takes it up next.
import type { Parts } from '../../events/event.ts';
import type { Task } from '../../task/task.ts';
import { passes, stepOf } from '../definition/workflow.ts';
import { runName, type Handoff, type Run } from '../engine/run.ts';
import { gistOf } from './gist.ts';
import { latestHandoffs } from './hand-in.ts';

const MAX_ROLES = 8;
const MAX_FILES = 200;
const EARLIER_SEPARATOR = '\n\nBefore this run:\n\n';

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

const headingOf = ({ workflow, id }: Run): string => `The ${workflow} run (${runName(id)})`;

/** A task's summary without what a run has put above it, which is out of date once that run goes on. */
export function summaryBefore({ summary }: Pick<Task, 'summary'>, run: Run): string {
  return summary.startsWith(headingOf(run)) ? (summary.split(EARLIER_SEPARATOR)[1] ?? '') : summary;
}

/** The summary of a task whose run has stopped short of review, above the one that it began with. */
export function stoppedSummary({ summary }: Task, run: Run): string {
  const head = headingOf(run);
  const [latest = '', before = ''] = summary.split(EARLIER_SEPARATOR);
  const earlier = summary.startsWith(head) ? before : latest;
  const state = { blocked: 'waits', failed: 'failed' }[run.outcome as string] ?? 'was stopped';
  const roleLines = latestHandoffs(run)
    .slice(-MAX_ROLES)
    .map(({ role, decision, summary: text }) => `- ${role} (${decision}): ${gistOf(text)}`);
  const parts = [
    `${head} ${state} at ${run.role}. ${gistOf(run.reason ?? '')}`,
    roleLines.join('\n'),
    run.mode === 'worktree' && `Its work is on \`${run.branch}\`.`,
  ];
  return parts.filter(Boolean).join('\n\n') + (earlier && EARLIER_SEPARATOR + earlier);
}
