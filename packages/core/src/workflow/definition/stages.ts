import type { Run } from '../engine/run.ts';
import { passes, stepNamed, successPath, type Workflow } from './workflow.ts';

/** A group of a workflow's steps, such as design or testing. */
export interface Stage {
  name: string;
  steps: string[];
  /**
   * `skipped` is a branch that the run went past, and `failed` a stage that it left by a failure
   * route and has not come back to. A passed run has no `current` stage.
   */
  state: 'done' | 'failed' | 'current' | 'ahead' | 'skipped';
}

/** Each step's stage, with the stages in order. A step that names none is in that of the one before. */
function stagesByStep(workflow: Workflow): [order: string[], Map<string, string>] {
  const path = successPath(workflow);
  const byStep = new Map<string, string>();
  const order: string[] = [];
  const staged = workflow.steps.some(({ stage }) => stage);
  for (const { name, stage, title } of path) {
    const stageName = stage ?? ((staged && [...byStep.values()].at(-1)) || (title ?? name));
    byStep.set(name, stageName);
    if (!order.includes(stageName)) order.push(stageName);
  }
  // A stage off the success path comes after the stage that leads to it.
  for (const [name, from] of byStep) {
    const { passTo, failTo, escalateTo, onRequest } = stepNamed(workflow, name) ?? {};
    for (const next of [passTo, ...Object.values(onRequest ?? {}), failTo, escalateTo]) {
      const found = workflow.steps.find((step) => step.name === next && !byStep.has(next));
      if (!found) continue;
      const { stage = from } = found;
      byStep.set(found.name, stage);
      if (!order.includes(stage)) order.splice(order.indexOf(from) + 1, 0, stage);
    }
  }
  return [order, byStep];
}

/** A run's stages in order, and how far it has come. */
export function stagesOf({
  definition,
  role,
  steps,
  outcome,
}: Pick<Run, 'definition' | 'role' | 'steps' | 'outcome'>): Stage[] {
  const [order, byStep] = stagesByStep(definition);
  const reached = outcome === 'passed' ? order.length : order.indexOf(byStep.get(role) ?? '');
  const lastDecisions = new Map(
    steps.map((handoff) => [byStep.get(handoff.role), handoff.decision]),
  );
  const stateOfEarlier = (name: string): Stage['state'] => {
    if (!lastDecisions.has(name)) return 'skipped';
    return outcome === 'passed' || passes(lastDecisions.get(name) ?? null) ? 'done' : 'failed';
  };
  return order.map((name, index) => ({
    name,
    steps: [...byStep].filter(([, stage]) => stage === name).map(([step]) => step),
    state: index > reached ? 'ahead' : index === reached ? 'current' : stateOfEarlier(name),
  }));
}
