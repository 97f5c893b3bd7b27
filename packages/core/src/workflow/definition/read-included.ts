// One workflow used inside another.
import type { WorkflowProblem } from '../../refusal.ts';
import { readName, readRoutes, type Routes, type Shelf } from './read-step.ts';
import { DONE, PERSON, type Loop, type Workflow, type WorkflowStep } from './workflow.ts';
import type { Section } from './yaml-reader.ts';

/** Reads a workflow by its name. It is `circular` while it is itself being read. */
export type Includer = (
  name: string,
) => { workflow: Workflow | null; problems: WorkflowProblem[] } | 'circular';

/** A workflow in its place within another. Its steps are named `<name>/<step>`. */
export interface Included {
  name: string;
  section: Section;
  names: string[];
  /** Empty if it can't be read, and so leads nowhere. */
  start: string;
  /** Its steps and loops, once the names that it can lead on to are known. */
  flatten(routes: Routes): { steps: WorkflowStep[]; loops: Loop[] };
}

function readUsed(section: Section, { workflows }: Shelf, include: Includer): Workflow | null {
  if (!section.has('uses'))
    section.report(
      null,
      `${section.path.at(-1)} uses no workflow.`,
      'Add uses, with the name of one.',
    );
  const where = "A project's own are in .vibe/workflows/.";
  const name = readName(section, 'uses', { names: workflows.names, what: 'workflow', where });
  const parsed = name && include(name);
  if (!parsed) return null;
  if (parsed === 'circular') {
    section.report(
      'uses',
      `${name} would be used inside itself.`,
      'Go round with fail_to instead.',
    );
    return null;
  }
  const error = parsed.problems.find(({ severity }) => severity === 'error');
  if (error)
    section.report('uses', `Line ${error.line} of ${name}: ${error.message}`, error.remedy);
  return parsed.workflow;
}

/** Reads one entry under `workflows`. */
export function readIncluded(
  name: string,
  section: Section,
  shelf: Shelf,
  include: Includer,
): Included {
  const used = readUsed(section, shelf, include);
  const within = (inner: string): string => `${name}/${inner}`;
  // Its max_loops becomes a loop, so that it keeps a limit of its own.
  const rest: Loop = {
    name: within('max_loops'),
    maxRounds: Math.ceil(used?.maxLoops ?? 1),
    stopWhen: [],
  };

  const flatten: Included['flatten'] = (routes) => {
    const [{ passTo, failTo }, stage] = [readRoutes(section, routes, false), section.text('stage')];
    section.warnOfOthers();
    const onward = (to: string): string => (to === DONE ? passTo : within(to));
    const steps = (used?.steps ?? []).map(({ onRequest, escalateTo, ...step }): WorkflowStep => ({
      ...step,
      name: within(step.name),
      stage: stage ?? step.stage,
      passTo: onward(step.passTo),
      failTo: step.failTo ? within(step.failTo) : failTo,
      escalateTo: escalateTo && (escalateTo === PERSON ? PERSON : within(escalateTo)),
      onRequest:
        onRequest &&
        Object.fromEntries(Object.entries(onRequest).map(([request, to]) => [request, onward(to)])),
      loop: step.loop
        ? within(step.loop)
        : step.failTo && step.kind !== 'approval'
          ? rest.name
          : undefined,
    }));
    const loops = (used?.loops ?? []).map((loop) => ({ ...loop, name: within(loop.name) }));
    return {
      steps,
      loops: steps.some(({ loop }) => loop === rest.name) ? [...loops, rest] : loops,
    };
  };
  return {
    name,
    section,
    names: used?.steps.map((step) => within(step.name)) ?? [],
    start: used ? within(used.start) : '',
    flatten,
  };
}
