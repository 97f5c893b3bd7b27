import type * as z from 'zod/mini';
import type { runSchemas } from './schemas.ts';

type Schemas = ReturnType<typeof runSchemas>;

/** A checked workflow, as a run keeps it. */
export type Workflow = z.infer<Schemas['workflow']>;

/** A role, or a gate that no model decides. */
export type WorkflowStep = Workflow['steps'][number];

/** Steps whose failures have a limit and stop rules of their own. */
export type Loop = NonNullable<Workflow['loops']>[number];

/** What a role is for, which settles its decision words and whether it counts as tester or reviewer. */
export type Duty = NonNullable<WorkflowStep['duty']>;

/** The route that ends a run as passed. */
export const DONE = 'done';

/** Where every chain of escalation ends. */
export const PERSON = 'person';

/** Every word that a role can end with. */
export const DECISIONS = [
  'implemented',
  'passed',
  'approved',
  'failed',
  'changes_requested',
  'blocked',
] as const;
export type Decision = (typeof DECISIONS)[number];

const DECISIONS_OF: Record<Duty, readonly Decision[]> = {
  planner: ['passed', 'blocked'],
  developer: ['implemented', 'blocked'],
  tester: ['passed', 'failed', 'blocked'],
  reviewer: ['approved', 'changes_requested', 'blocked'],
};

/** The words that a role may end with. One with no stated duty may use them all. */
export function decisionsOf({ duty }: Pick<WorkflowStep, 'duty'>): readonly Decision[] {
  return duty ? DECISIONS_OF[duty] : DECISIONS;
}

/** Whether a decision is a pass, which sends the work to the next step. */
export function passes(decision: string | null): boolean {
  return decision === 'implemented' || decision === 'passed' || decision === 'approved';
}

/** Whether a decision is a failure, which sends the work back. */
export function fails(decision: string | null): boolean {
  return decision === 'failed' || decision === 'changes_requested';
}

/** The workflow's step named `name`, if there is one. */
export function stepNamed(
  { steps }: Pick<Workflow, 'steps'>,
  name: string,
): WorkflowStep | undefined {
  return steps.find((step) => step.name === name);
}

/** The workflow's step named `name`. Throws if there is none. */
export function stepOf(workflow: Workflow, name: string): WorkflowStep {
  const found = stepNamed(workflow, name);
  if (!found) throw new Error(`The workflow ${workflow.name} has no step named ${name}.`);
  return found;
}

/** The steps of a run in which nothing fails, in order. */
export function successPath(workflow: Pick<Workflow, 'start' | 'steps'>): WorkflowStep[] {
  const path = new Set<WorkflowStep>();
  const named = (name: string) => stepNamed(workflow, name);
  for (let step = named(workflow.start); step && !path.has(step); step = named(step.passTo))
    path.add(step);
  return [...path];
}
