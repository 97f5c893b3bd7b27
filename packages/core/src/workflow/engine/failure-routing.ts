// Where a failure goes: back, up to a higher role, to a person, or to the end of the run.
import { attemptsOf } from './attempts.ts';
import { findingLine, saysFixed } from '../quality/findings.ts';
import { gistOf } from '../results/gist.ts';
import { end, enter, park, type Next } from './transitions.ts';
import type { Handoff, Run } from './run.ts';
import { whyLoopStops, whyStruckOut } from './stop-rules.ts';
import {
  PERSON,
  stepNamed,
  stepOf,
  type Workflow,
  type WorkflowStep,
} from '../definition/workflow.ts';

/** A question may be read on a phone. */
const MOST_LINES = 5;

/** The role whose work is sent back, if it can escalate. Roles that only plan for it are looked past. */
function answerable(workflow: Workflow, failTo: string): WorkflowStep | undefined {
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
    .slice(-MOST_LINES)
    .map((one) => `${one.role}: ${one.summary}`);
  const list = (heading: string, lines: string[]): string | false =>
    lines.length > 0 &&
    [
      heading,
      ...lines.slice(0, MOST_LINES).map((line) => `- ${gistOf(line, 200)}`),
      ...(lines.length > MOST_LINES ? [`- and ${lines.length - MOST_LINES} more`] : []),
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

/** Deals with the failure that is the run's last handoff. */
export function fail(workflow: Workflow, before: Run): Next {
  const { failTo, name, kind, loop: loopName } = stepOf(workflow, before.role);
  const where = before.phase === 'checks' ? `the checks after ${name}` : name;
  if (!failTo) return end(before, 'failed', `It failed at ${where}, with no step to go back to.`);
  const rejected = kind === 'approval' && before.phase === 'step';
  const loop = workflow.loops?.find((one) => one.name === loopName && !rejected);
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
  const role = rejected ? undefined : answerable(workflow, failTo);
  const why = limit || (role && whyStruckOut(failures));
  if (!why) return enter(workflow, run, failTo);
  if (!role && !loop) return end(run, 'failed', why);

  const to = role ? nextLevel(workflow, role, failures) : PERSON;
  const escalated = { ...(role && { from: role.name }), to, why };
  run.steps = run.steps.map((one, at, all) =>
    at === all.length - 1 ? { ...one, escalated } : one,
  );
  return to === PERSON ? askPerson(run, why, failTo) : enter(workflow, run, to);
}
