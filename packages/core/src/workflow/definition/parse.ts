import { LIMITS } from '../../limits.ts';
import { Refusal, type WorkflowProblem } from '../../refusal.ts';
import { checkRoutes } from './check-routes.ts';
import { readIncluded, type Includer } from './read-included.ts';
import { readLoops } from './read-loops.ts';
import { positive, readGate, readRole, readRoutes, Routes, type Shelf } from './read-step.ts';
import { DONE, type Workflow, type WorkflowStep } from './workflow.ts';
import { YamlReader, type Section } from './yaml-reader.ts';

export type { Shelf } from './read-step.ts';

/** What a workflow file holds. There is no workflow if any problem is an error. */
export interface ParsedWorkflow {
  workflow: Workflow | null;
  problems: WorkflowProblem[];
}

const MOST_STEPS = 200;

function checkNames(named: [string, Section][]): void {
  for (const [at, [name, section]] of named.entries()) {
    const first = named.findIndex(([other]) => other === name);
    if (name !== DONE && first === at) continue;
    const by = name === DONE ? 'the end of a run' : `one under ${named[first]?.[1].path[0]}`;
    section.report(null, `The name ${name} is taken by ${by}.`, 'Rename this step.');
  }
}

function readWorkflow(root: Section, shelf: Shelf, include: Includer): Workflow | null {
  const [roles = [], gates = [], uses = []] = ['roles', 'gates', 'workflows'].map((key) =>
    root.section(key).sections(),
  );
  const tooMany = (): null => {
    root.report('roles', `There are more than ${MOST_STEPS} steps.`, 'Split the workflow.');
    return null;
  };
  const own = [...roles, ...gates];
  if (own.length + uses.length > MOST_STEPS) return tooMany();
  if (roles.length + uses.length === 0)
    root.report('roles', 'There is no role.', 'Add one under roles, with uses and pass_to.');
  const parts = uses.map(([name, section]) => readIncluded(name, section, shelf, include));
  const inner = parts.flatMap(({ names, section }) =>
    names.map((name): [string, Section] => [name, section]),
  );
  if (own.length + inner.length > MOST_STEPS) return tooMany();
  checkNames([...own, ...uses, ...inner]);

  const sections = new Map([...inner, ...gates, ...roles]);
  const names = [...new Set([...own, ...inner].map(([name]) => name))].filter(
    (name) => name !== DONE,
  );
  const routes = new Routes(names, new Map(parts.map(({ name, start }) => [name, start])));
  const steps = own.map(([name, section], at): WorkflowStep => {
    const isRole = at < roles.length;
    const step = {
      name,
      title: section.text('title'),
      stage: section.text('stage'),
      ...(isRole ? readRole(section, shelf) : readGate(section)),
      ...readRoutes(section, routes, isRole),
    };
    section.warnOfOthers();
    return step;
  });
  const loops = readLoops(root.section('loops'), steps);
  for (const part of parts) {
    const flattened = part.flatten(routes);
    steps.push(...flattened.steps);
    loops.push(...flattened.loops);
  }

  const [flow, rules] = [root.section('flow'), root.section('rules')];
  if (!root.has('name'))
    root.report('name', 'The workflow has no name.', 'Add a line such as "name: careful-fix".');
  if (!flow.has('start'))
    flow.report(
      null,
      'flow.start is missing.',
      `Add "flow: { start: ${names[0] ?? 'developer'} }".`,
    );
  const workflow: Workflow = {
    name: root.text('name') ?? '',
    description: root.text('description'),
    start: routes.read(flow, 'start') ?? '',
    maxLoops: rules.value('max_loops', 'a number above 0', positive) ?? 3,
    maxCostUsd: rules.value('max_cost_usd', 'a number of dollars above 0', (text) =>
      positive(text.replace(/^\$/, '')),
    ),
    loops: loops.length > 0 ? loops : undefined,
    mergesNothing: rules.flag('merge_nothing') || undefined,
    keepsDocuments: rules.flag('keep_documents') || undefined,
    filesFindings: rules.flag('file_findings') || undefined,
    steps,
  };
  checkRoutes(workflow, sections, rules);
  for (const section of [root, flow, rules]) section.warnOfOthers();
  return workflow;
}

/** Refuses a workflow or role file over the limit. */
export function checkWorkflowSize(file: string, bytes: number): void {
  if (bytes <= LIMITS.textBytes) return;
  throw new Refusal(
    'E_TOO_LARGE',
    `${file} is larger than 1 MiB.`,
    'Shorten it, or move long prompts into role files.',
  );
}

function parse(text: string, shelf: Shelf, include: Includer): ParsedWorkflow {
  checkWorkflowSize('The workflow', text.length);
  const reader = new YamlReader(text);
  const workflow = reader.root ? readWorkflow(reader.root, shelf, include) : null;
  const problems = reader.problems.toSorted((a, b) => a.line - b.line);
  const valid = workflow && problems.every(({ severity }) => severity === 'warning');
  // Through JSON, so that it is now as it will be when it is read back from a run's events.
  return { workflow: valid ? (JSON.parse(JSON.stringify(workflow)) as Workflow) : null, problems };
}

/**
 * Reads a workflow file, and finds all of its problems at once, in the order of their lines. The
 * workflows that it uses become steps of its own, so a run keeps one plain definition.
 */
export function parseWorkflow(text: string, shelf: Shelf): ParsedWorkflow {
  const read = new Map<string, ReturnType<Includer>>();
  const include: Includer = (name) => {
    if (!read.has(name)) {
      read.set(name, 'circular');
      read.set(name, parse(shelf.workflows.read(name), shelf, include));
    }
    return read.get(name) ?? 'circular';
  };
  return parse(text, shelf, include);
}
