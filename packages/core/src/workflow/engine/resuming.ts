// Who may go on with a run that has stopped.
import type { RunInput } from './engine.ts';
import { isUnfinished, type RunBrief } from './run.ts';

/** Whether the schedule may resume a run without a person: it was interrupted or answered, and needs no guide. */
export function canResumeUnattended(run: RunBrief | null): run is RunBrief {
  return (
    isUnfinished(run) &&
    (run.outcome === 'interrupted' || run.answer !== null) &&
    run.mode !== 'guided'
  );
}

/**
 * Whether an input may come from a team's clone that does not run this run now. Anyone may abort a run or
 * resume one that has stopped, but resuming one that is still running takes `takeOver`.
 */
export function isOpenToOtherClones(
  run: Pick<RunBrief, 'outcome'>,
  input: RunInput,
  takeOver = false,
): boolean {
  return (
    input.kind === 'abort' || (input.kind === 'resume' && (run.outcome !== 'running' || takeOver))
  );
}
