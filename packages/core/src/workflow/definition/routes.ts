import { DONE, type Duty, type Workflow, type WorkflowStep } from './workflow.ts';

type Graph = Pick<Workflow, 'start' | 'steps'>;

/** Where a step can send work that has passed. */
export function onwardRoutes({ passTo, onRequest = {} }: WorkflowStep): string[] {
  return [passTo, ...Object.values(onRequest)];
}

/** Each name that can be reached from the start, with the name that it is first reached from. */
function reachableFrom(
  { start, steps }: Graph,
  routesOf: (step: WorkflowStep) => (string | undefined)[],
) {
  const byName = new Map(steps.map((step) => [step.name, step]));
  const from = new Map<string, string | null>([[start, null]]);
  for (const name of from.keys()) {
    const step = byName.get(name);
    for (const next of step ? routesOf(step) : [])
      if (next && !from.has(next)) from.set(next, name);
  }
  return from;
}

/** The steps that no route leads to. */
export function unreachedSteps(graph: Graph): WorkflowStep[] {
  const reached = reachableFrom(graph, (step) => [
    ...onwardRoutes(step),
    step.failTo,
    step.escalateTo,
  ]);
  return graph.steps.filter(({ name }) => !reached.has(name));
}

/** A shortest way from the start to done on which no role with this duty passes, if there is one. */
export function pathWithoutDuty(graph: Graph, duty: Duty): string[] | undefined {
  const from = reachableFrom(graph, (step) => [
    ...(step.duty === duty ? [] : onwardRoutes(step)),
    step.failTo,
    step.escalateTo,
  ]);
  if (!from.has(DONE)) return undefined;
  const path = [DONE];
  for (let current = from.get(DONE); current; current = from.get(current)) path.push(current);
  return path.toReversed();
}

/** The groups of steps that lead to each other for ever along these routes. */
export function cyclesOf(
  { steps }: Graph,
  routesOf: (step: WorkflowStep) => (string | undefined)[],
): string[][] {
  const byName = new Map(steps.map((step) => [step.name, step]));
  const seen = new Set<string>();
  const cycles: string[][] = [];
  const visit = (name: string, trail: string[]): void => {
    const step = byName.get(name);
    if (trail.includes(name)) cycles.push(trail.slice(trail.indexOf(name)));
    if (!step || seen.has(name)) return;
    seen.add(name);
    for (const next of new Set(routesOf(step))) if (next) visit(next, [...trail, name]);
  };
  for (const { name } of steps) visit(name, []);
  return cycles;
}
