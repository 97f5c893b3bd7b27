import { DONE, PERSON, successPath, type Workflow, type WorkflowStep } from './workflow.ts';

/** Mermaid reads `#<code>;` as a character, and so no name can end its label. */
const escaped = (text: string): string =>
  text.replace(/[^\p{L}\p{N} ./:_-]/gu, (character) => `#${character.codePointAt(0)};`);

function shapeOf({ name, kind, writes, minPassRate }: WorkflowStep): string {
  const subtitle = kind === 'quality' ? `${minPassRate}%` : writes;
  const label = `"${escaped(name)}${subtitle ? `<br>${escaped(subtitle)}` : ''}"`;
  return kind === 'role' ? `[${label}]` : kind === 'approval' ? `[/${label}/]` : `{{${label}}}`;
}

/** A workflow as a Mermaid flowchart. Dotted lines are failures and escalations. */
export function mermaidOf(workflow: Workflow): string {
  const steps = [...new Set([...successPath(workflow), ...workflow.steps])];
  const idOf = (name: string): string => {
    const index = steps.findIndex((step) => step.name === name);
    return index < 0 ? name : `s${index + 1}`;
  };
  const edges = steps.flatMap(({ name, passTo, failTo, escalateTo, onRequest = {} }) =>
    [
      `--> ${idOf(passTo)}`,
      ...Object.entries(onRequest).map(([request, to]) => `-->|"${escaped(request)}"| ${idOf(to)}`),
      failTo && `-.->|fails| ${idOf(failTo)}`,
      escalateTo && `-.->|escalates| ${idOf(escalateTo)}`,
    ].flatMap((edge) => (edge ? `${idOf(name)} ${edge}` : [])),
  );
  const ends = steps.some(({ escalateTo }) => escalateTo === PERSON) ? [DONE, PERSON] : [DONE];
  const lines = [
    ...steps.map((step) => idOf(step.name) + shapeOf(step)),
    ...ends.map((name) => `${name}([${name}])`),
    ...edges,
  ];
  return ['flowchart TD', ...lines.map((line) => `  ${line}`)].join('\n');
}
