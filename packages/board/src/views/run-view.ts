import { hasRunner, type Run, type RunBrief, type Task } from '@vibe/core/internal';
import type { RunnerState } from '../modes.ts';

/** Whatever can tell whether a run's process is alive. */
interface KnowsRunners {
  runnerOf(runId: string): RunnerState;
}

/** A run as lists and results show it. */
export type RunView = Omit<
  Run,
  | 'definition'
  | 'checks'
  | 'seq'
  | 'askedAgain'
  | 'allowedAtUsd'
  | 'remarks'
  | 'since'
  | 'spared'
  | 'junit'
>;

/** Leaves out what only the engine needs. */
export function viewOfRun(run: Run): RunView {
  const {
    definition: _d,
    checks: _c,
    seq: _s,
    askedAgain: _a,
    allowedAtUsd: _u,
    remarks: _r,
    since: _i,
    spared: _p,
    junit: _j,
    ...view
  } = run;
  return view;
}

/** A runner that dies can't say so, so its run is found to be interrupted when it is looked at. */
export function withLiveOutcome<T extends RunBrief | null>(run: T, machine: KnowsRunners): T {
  if (!run || !hasRunner(run) || machine.runnerOf(run.id) !== 'gone') return run;
  return { ...run, outcome: 'interrupted', reason: 'The process that ran it has ended.' };
}

/** A task's accept as it stands. One whose process has died is found to be interrupted, as a run is. */
export function acceptanceOf({ acceptance }: Pick<Task, 'acceptance'>, machine: KnowsRunners) {
  const hasDied = acceptance?.lock && machine.runnerOf(acceptance.lock) === 'gone';
  return (
    acceptance && {
      acceptance: hasDied ? { ...acceptance, state: 'interrupted' as const } : acceptance,
    }
  );
}
