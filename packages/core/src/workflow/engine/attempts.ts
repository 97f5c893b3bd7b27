// What has been tried against a run's failures, for whoever they are escalated to.
import { fails, passes } from '../definition/workflow.ts';
import type { Handoff, Run } from './run.ts';

/** One attempt at the work, and the failure that it ended in. */
export interface Attempt {
  /** What the roles that planned or changed something said. */
  tried: Handoff[];
  failure: Handoff;
}

/** The attempts since a person last sent the work back, oldest first. */
export function attemptsOf({ definition, steps, since = 0 }: Run): Attempt[] {
  const workers = definition.steps
    .filter(
      ({ kind, duty, canEdit }) =>
        kind === 'role' && (canEdit || duty === 'planner' || duty === 'developer'),
    )
    .map(({ name }) => name);
  const attempts: Attempt[] = [];
  let tried: Handoff[] = [];
  for (const handoff of steps.slice(since)) {
    if (passes(handoff.decision) && workers.includes(handoff.role)) tried.push(handoff);
    if (!fails(handoff.decision)) continue;
    attempts.push({ tried, failure: handoff });
    tried = [];
  }
  return attempts;
}
