// What a role is told of its run's documents, findings, child tasks and failed attempts.
import type { Board } from '@vibe/board/internal';
import {
  attemptsOf,
  childInHand,
  findingLine,
  gistOf,
  judges,
  Ledger,
  SCAN,
  splitOf,
  type Run,
  type Task,
  type WorkflowStep,
} from '@vibe/core/internal';
import escalated from './escalated.md';
import reporting from './findings.md';
import { bullets, section } from './markdown.ts';

/** The last versions of the documents that a step reads, and of its own. */
async function documentsText(
  board: Board,
  { id, attachments }: Task,
  run: Run,
  { reads, writes }: WorkflowStep,
): Promise<string> {
  // The task's attachments also hold those of its earlier runs.
  const wanted = attachments.filter(({ name }) => name === writes || reads?.includes(name));
  if (wanted.length === 0) return '';
  const texts: string[] = [];
  const { iteration } = await board.getIteration({ id, runId: run.id });
  for (const { name, file } of wanted) {
    const last = iteration.documents.find((one) => one.name === name)?.versions.at(-1);
    const { text } = await board.readDocument({ id, file: last?.file ?? file });
    texts.push(
      section(
        `## ${name}`,
        !last && 'This is from before this run.',
        last?.person &&
          'A person has edited this version. It outranks whatever a handoff says of it.',
        name === writes &&
          'This is the last version of the document that you owe. Give it whole again, and change only what has to change.',
        `<document>\n${text.trim()}\n</document>`,
      ),
    );
  }
  return section('# Documents', ...texts);
}

function findingsText(run: Run, step: WorkflowStep): string {
  const [open, judging] = [new Ledger(run).open(), judges(run.definition, step.name)];
  const lines = open.map(
    (one) =>
      `${findingLine(one)} (from ${one.step === SCAN ? "Vibe's scan of the diff" : one.step})`,
  );
  return section(
    '# Findings',
    judging && reporting.trim(),
    section('## Open now', bullets(lines)),
    judging &&
      open.some((one) => one.step === SCAN) &&
      "Rule on each finding from Vibe's scan. Send the work back if it hides a fault, and otherwise say in your handoff why it is right.",
  );
}

function childText(run: Run, step: WorkflowStep): string {
  const [{ tasks, developed }, child] = [splitOf(run), childInHand(run)];
  const list = bullets(
    tasks.map(
      ({ id, title }) =>
        `${title} (${id === child?.id ? 'yours, now' : developed.includes(id) ? 'developed' : 'not developed'})`,
    ),
  );
  if (step.splits)
    return section(
      '# The tasks of the last split',
      list,
      list && 'Those that you list again, by title, are developed again. The rest are discarded.',
    );
  return section(
    '# The parts of the work',
    list,
    child &&
      section(
        `## Your part: ${child.title}`,
        child.description,
        'Do this part alone. The others have turns of their own.',
      ),
  );
}

/** For the role that a failure has been escalated to. */
function escalationText(run: Run): string {
  const attempts = attemptsOf(run);
  const { to, from, why } = attempts.at(-1)?.failure.escalated ?? {};
  if (to !== run.role) return '';
  return section(
    `# This has been escalated to you from ${from}`,
    `${why} ${escalated.trim()}`,
    ...attempts.map(({ tried, failure }, at) =>
      section(
        `## Attempt ${at + 1}`,
        bullets(tried.map(({ role, summary }) => `${role} tried: ${gistOf(summary, 1000)}`)),
        `It failed at ${failure.role}: ${gistOf(failure.summary, 1000)}`,
        bullets((failure.findings ?? []).map(findingLine)),
      ),
    ),
  );
}

/** All of that, for the step that a run is at. */
export async function iterationContext(
  board: Board,
  task: Task,
  run: Run,
  step: WorkflowStep,
): Promise<string[]> {
  return [
    await documentsText(board, task, run, step),
    childText(run, step),
    findingsText(run, step),
    escalationText(run),
  ];
}
