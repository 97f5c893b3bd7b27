// Where a failure goes: back, up to a higher role, to a person, or to the end of the run.
import {
  PERSON,
  stepNamed,
  stepOf,
  type Workflow,
  type WorkflowStep,
} from '../definition/workflow.ts';
import { findingLine, saysFixed } from '../quality/findings.ts';
import { gistOf } from '../results/gist.ts';
import { attemptsOf } from './attempts.ts';
import type { Handoff, Run } from './run.ts';
import { whyFindingRepeats, whyLoopStops } from './stop-rules.ts';
import { end, enter, park, type Next } from './transitions.ts';

/** The longest list in a question, which may be read on a phone. */
const MAX_LINES = 5;

/** The role whose work is sent back, if it can escalate. Roles that only plan for it are looked past. */
function responsibleRole(workflow: Workflow, failTo: string): WorkflowStep | undefined {
  let step = stepNamed(workflow, failTo);
  while (step?.duty === 'planner' && !step.escalateTo) step = stepNamed(workflow, step.passTo);
  return step?.escalateTo ? step : undefined;
}

/** The first level above a role that has not had its try. */
function nextLevel(workflow: Workflow, role: WorkflowStep, failures: readonly Handoff[]): string {
  const hasTried = (name: string): boolean =>
    failures.some(({ escalated }) => escalated?.from === role.name && escalated.to === name);
  let level = role.escalateTo ?? PERSON;
  while (level !== PERSON && hasTried(level)) level = stepOf(workflow, level).escalateTo ?? PERSON;
  return level;
}

function askPerson(run: Run, why: string, failTo: string): Next {
  const attempts = attemptsOf(run);
  const { findings = [], summary = '' } = attempts.at(-1)?.failure ?? {};
  const open = findings.filter((finding) => !saysFixed(finding));
  const failing = open.length > 0 ? open.map(findingLine) : [summary];
  const tried = attempts
    .flatMap((attempt) => attempt.tried)
    .slice(-MAX_LINES)
    .map((handoff) => `${handoff.role}: ${handoff.summary}`);
  const list = (heading: string, lines: string[]): string | false =>
    lines.length > 0 &&
    [
      heading,
      ...lines.slice(0, MAX_LINES).map((line) => `- ${gistOf(line, 200)}`),
      ...(lines.length > MAX_LINES ? [`- and ${lines.length - MAX_LINES} more`] : []),
    ].join('\n');
  const parts = [
    `The run is stuck at ${run.role}. ${why}`,
    list('Still failing:', failing),
    list('Last tried:', tried),
    `Say what to do differently, and the work goes back to ${failTo} with that. Or give up.`,
  ];
  const text = parts.filter(Boolean).join('\n\n');
  return park(run, 'stuck', { text, options: ['Try again', 'Give up'] });
}

/**
 * Routes the failure in the run's last handoff: back to `fail_to`, to a higher role or a person,
 * or to the run's end.
 */
export function fail(workflow: Workflow, before: Run): Next {
  const { failTo, name, kind, loop: loopName } = stepOf(workflow, before.role);
  const where = before.phase === 'checks' ? `the checks after ${name}` : name;
  if (!failTo) return end(before, 'failed', `It failed at ${where}, with no step to go back to.`);
  const rejected = kind === 'approval' && before.phase === 'step';
  const loop = workflow.loops?.find((item) => item.name === loopName && !rejected);
  const run: Run = { ...before, loops: before.loops + 1 };
  if (loop) run.spared = (run.spared ?? 0) + 1;
  if (rejected) run.since = run.steps.length;

  const failures = attemptsOf(run).map(({ failure }) => failure);
  const inLoop = failures.filter(
    ({ role, after = role }) => stepNamed(workflow, after)?.loop === loopName,
  );
  const limit = loop
    ? whyLoopStops(loop, inLoop)
    : run.loops - (run.spared ?? 0) >= workflow.maxLoops &&
      `It failed at ${where}, and max_loops (${workflow.maxLoops}) is reached.`;
  // There is nobody above a person who rejects.
  const role = rejected ? undefined : responsibleRole(workflow, failTo);
  const why = limit || (role && whyFindingRepeats(failures));
  if (!why) return enter(workflow, run, failTo);
  if (!role && !loop) return end(run, 'failed', why);

  const to = role ? nextLevel(workflow, role, failures) : PERSON;
  const escalated = { ...(role && { from: role.name }), to, why };
  run.steps = run.steps.map((item, index, all) =>
    index === all.length - 1 ? { ...item, escalated } : item,
  );
  return to === PERSON ? askPerson(run, why, failTo) : enter(workflow, run, to);
}
