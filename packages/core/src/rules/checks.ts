import type { Config } from '../config.ts';
import type { Evidence, RecordedHandIn, Task } from '../task/task.ts';

/** The state of one check for a task. */
export type CheckState = 'missing' | 'red' | 'stale' | 'green';

/** A check that the settings name, with the task's evidence for it. */
export interface CheckStatus {
  name: string;
  command: string;
  state: CheckState;
  evidence: Evidence | null;
}

/**
 * The status of each of the project's checks for a task. Evidence counts only for the very command
 * in the settings. `freshTrees` are the evidence's trees that still match the code. If it is
 * omitted, no evidence counts as stale.
 */
export function checkStatuses(
  task: Pick<Task, 'checks'>,
  { checks = {} }: Pick<Config, 'checks'>,
  freshTrees?: readonly string[],
): CheckStatus[] {
  return Object.entries(checks).map(([name, command]) => {
    const evidence =
      task.checks.find((check) => check.name === name && check.command === command) ?? null;
    const stale = evidence?.tree && freshTrees && !freshTrees.includes(evidence.tree);
    const state = !evidence
      ? 'missing'
      : evidence.exitCode !== 0
        ? 'red'
        : stale
          ? 'stale'
          : 'green';
    return { name, command, state, evidence };
  });
}

/**
 * The status of each check for a task in review. The evidence saved with the hand-in wins over any
 * later run of the same check, and evidence for other code than the hand-in's is stale.
 */
export function handInCheckStatuses(
  { checks, handIn }: { checks: Evidence[]; handIn: Pick<RecordedHandIn, 'tree' | 'checks'> },
  config: Pick<Config, 'checks'>,
): CheckStatus[] {
  return checkStatuses({ checks: [...handIn.checks, ...checks] }, config, [handIn.tree]);
}

/** One state for all the checks: the worst of them. Null if there are none. */
export function overallState(statuses: readonly Pick<CheckStatus, 'state'>[]): CheckState | null {
  const worstFirst = ['red', 'stale', 'missing', 'green'] as const;
  return worstFirst.find((state) => statuses.some((check) => check.state === state)) ?? null;
}
