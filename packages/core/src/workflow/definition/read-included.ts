// One workflow used inside another.
import type { WorkflowProblem } from '../../refusal.ts';
import { readName, readRoutes, type Routes, type WorkflowLibrary } from './read-step.ts';
import { DONE, PERSON, type Loop, type Workflow, type WorkflowStep } from './workflow.ts';
import type { Section } from './yaml-reader.ts';

/** Reads a workflow by its name. Returns `circular` if that workflow is already being read. */
export type Includer = (
  name: string,
) => { workflow: Workflow | null; problems: WorkflowProblem[] } | 'circular';

/** A workflow in its place within another. Its steps are named `<name>/<step>`. */
export interface Included {
  name: string;
  section: Section;
  names: string[];
  /** The name of its first step. Empty if the workflow can't be read, and so leads nowhere. */
  start: string;
  /** The included workflow's steps and loops, with their exits resolved through `routes`. */
  flatten(routes: Routes): { steps: WorkflowStep[]; loops: Loop[] };
}

function readUsed(
  section: Section,
  { workflows }: WorkflowLibrary,
  include: Includer,
): Workflow | null {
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
  library: WorkflowLibrary,
  include: Includer,
): Included {
  const used = readUsed(section, library, include);
  const qualify = (inner: string): string => `${name}/${inner}`;
  // Its max_loops becomes a loop, so that it keeps a limit of its own.
  const defaultLoop: Loop = {
    name: qualify('max_loops'),
    maxRounds: Math.ceil(used?.maxLoops ?? 1),
    stopWhen: [],
  };

  const flatten: Included['flatten'] = (routes) => {
    const { passTo, failTo } = readRoutes(section, routes, false);
    const stage = section.text('stage');
    section.warnOfUnknownKeys();
    const onward = (to: string): string => (to === DONE ? passTo : qualify(to));
    const steps = (used?.steps ?? []).map(({ onRequest, escalateTo, ...step }): WorkflowStep => ({
      ...step,
      name: qualify(step.name),
      stage: stage ?? step.stage,
      passTo: onward(step.passTo),
      failTo: step.failTo ? qualify(step.failTo) : failTo,
      escalateTo: escalateTo && (escalateTo === PERSON ? PERSON : qualify(escalateTo)),
      onRequest:
        onRequest &&
        Object.fromEntries(Object.entries(onRequest).map(([request, to]) => [request, onward(to)])),
      loop: step.loop
        ? qualify(step.loop)
        : step.failTo && step.kind !== 'approval'
          ? defaultLoop.name
          : undefined,
    }));
    const loops = (used?.loops ?? []).map((loop) => ({ ...loop, name: qualify(loop.name) }));
    return {
      steps,
      loops: steps.some(({ loop }) => loop === defaultLoop.name) ? [...loops, defaultLoop] : loops,
    };
  };
  return {
    name,
    section,
    names: used?.steps.map((step) => qualify(step.name)) ?? [],
    start: used ? qualify(used.start) : '',
    flatten,
  };
}
