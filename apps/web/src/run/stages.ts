import {
  PERSON,
  stagesOf,
  successPath,
  type Stage,
  type Workflow,
  type WorkflowStep,
} from '@vibe/core/internal';
import { t } from './messages.ts';

/** The most steps that are drawn with arrows. More would make a tangle, or a very long column. */
const MAX_STEPS_WITH_ARROWS = 8;

const TRANSLATED = [
  'Planning',
  'Requirements',
  'Design',
  'Development',
  'Review',
  'Testing',
  'Acceptance',
  'Research',
  'Proof of concept',
  'Conclusions',
  'Decision',
  'Root cause',
  'Fix loop',
  'Checks',
  'Verification',
  'Repair',
] as const;

/** A stage's name. The usual ones are translated, and a project's own are left as they are. */
export function stageName(name: string): string {
  const known = TRANSLATED.find((one) => one === name);
  return known ? t(known) : name;
}

/** Where an escalation goes: a step, or a person. */
export function destinationName(to: string): string {
  return to === PERSON ? t('a person') : to;
}

/** Whether a workflow has more to it than two rows of boxes and their arrows can show. */
export function needsStageLanes({ steps }: Workflow): boolean {
  return (
    steps.length > MAX_STEPS_WITH_ARROWS ||
    steps.some(({ stage, escalateTo, onRequest }) => stage ?? escalateTo ?? onRequest)
  );
}

/** A workflow's stages, or none if it names none. */
export function namedStages(definition: Workflow): Stage[] {
  if (!definition.steps.some(({ stage }) => stage)) return [];
  return stagesOf({ definition, role: definition.start, steps: [], outcome: 'running' });
}

/** A workflow's steps as work meets them: the main path, and then each side road from its start to its end. */
export function stepsInOrder(workflow: Workflow): WorkflowStep[] {
  const visited = new Set(successPath(workflow));
  // A set's iterator also visits what is added meanwhile.
  for (const { failTo, escalateTo, onRequest = {} } of visited)
    for (const start of [...Object.values(onRequest), failTo, escalateTo])
      for (const step of start ? successPath({ ...workflow, start }) : []) visited.add(step);
  return [...new Set([...visited, ...workflow.steps])];
}

/** A workflow in a few words: its stages, or else the steps of a run in which nothing fails. */
export function outlineOf(workflow: Workflow): string[] {
  const path = successPath(workflow).map(({ name }) => name);
  const stages = namedStages(workflow).filter(({ steps }) =>
    steps.some((one) => path.includes(one)),
  );
  return stages.length > 0 ? stages.map(({ name }) => stageName(name)) : path;
}
