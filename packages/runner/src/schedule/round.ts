import type { Caller } from '@vibe/board/internal';
import {
  digestMessage,
  dueAt,
  isUnfinished,
  Refusal,
  type Named,
  type Round,
  type Task,
} from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import type { Projects } from '../projects.ts';
import type { RunOptions, StoppedRun } from '../run/controller.ts';
import { planRun } from '../run/plan.ts';
import { changeState, stateOf } from './status.ts';

/** A round ends after this many skipped tasks, as what stops them from starting stops all the rest. */
const MAX_SKIPPED = 20;

type Result = Round['results'][number];

/** What a round is run with. */
export interface RoundContext {
  machine: Machine;
  projects: Projects;
  signal: AbortSignal;
}

/** Resumes a task's run, or begins one that may cost `leftUsd`. Null if the task was taken meanwhile. */
async function runTask(
  { machine, projects }: RoundContext,
  task: Task,
  { except, leftUsd, ...options }: RunOptions & { except: string[]; leftUsd: number },
  caller: Caller,
): Promise<StoppedRun | null> {
  const { machine: projectMachine, controller } = projects.forTask(task);
  if (isUnfinished(task.run)) return controller.resume(task.id, options, caller);
  const plan = await planRun(
    projectMachine,
    { workflow: stateOf(machine).schedule.workflow },
    caller,
  );
  const maxCostUsd = Math.min(plan.definition.maxCostUsd ?? Infinity, leftUsd);
  if (maxCostUsd < Infinity) plan.definition = { ...plan.definition, maxCostUsd };
  // Picked again under the board's lock, so that nothing can arrive between the consent and the claim.
  const next = { unattended: true, workspace: machine.at && (task.workspace ?? undefined) };
  return controller.begin({ next, except }, plan, options, caller);
}

const resultOf = (
  { id, title, workspace }: Named,
  { outcome, reason }: Pick<Result, 'outcome' | 'reason'>,
): Result => ({ id, title, workspace, outcome, reason });

async function runTasks(
  context: RoundContext,
  round: Round,
  byHand: boolean,
  caller: Caller,
): Promise<void> {
  const { machine, signal } = context;
  const board = machine.board.as();
  const { resumable } = await board.surveyUnattended({});
  // An agent that crashes every night must not keep the other tasks from their turn, so it goes last.
  const answered = resumable.filter(({ run }) => run?.answer !== null);
  const interrupted = resumable.filter(({ run }) => run?.answer === null);
  const save = (results: Result[]) =>
    changeState(machine, (state) => ({ ...state, lastRound: { ...round, results } }));
  while (!signal.aborted) {
    // Read for each task, so that turning it off or down ends a round that is going.
    const { enabled, max_per_run: maxTasks, max_cost_usd: cap } = stateOf(machine).schedule;
    const except = round.results.map(({ id }) => id);
    const task =
      answered.shift() ??
      (await board.peekNextTask({ filter: { unattended: true }, except })).task ??
      interrupted.shift();
    const skipped = round.results.filter(({ outcome }) => outcome === 'skipped').length;
    if (!task || !(enabled || byHand) || skipped >= MAX_SKIPPED) return;
    const leftUsd = Math.round(((cap ?? Infinity) - round.costUsd) * 1e6) / 1e6;
    if (round.results.length - skipped >= maxTasks) round.stoppedBy = 'max_per_run';
    else if (leftUsd <= 0) round.stoppedBy = 'max_cost_usd';
    if (round.stoppedBy) return;

    await save([...round.results, resultOf(task, { outcome: 'running', reason: null })]);
    try {
      const stop = await runTask(context, task, { except, leftUsd, scheduled: true }, caller);
      if (!stop) continue;
      round.costUsd += stop.run.costUsd - (task.run?.id === stop.run.id ? task.run.costUsd : 0);
      round.results.push(resultOf(stop.task, stop.run));
    } catch (error) {
      const { message, suggestion } = Refusal.from(error);
      round.results.push(
        resultOf(task, { outcome: 'skipped', reason: `${message} ${suggestion}` }),
      );
    }
  }
}

/** Does one round, or with `ifDue` only one that is due and that no other process has begun. */
export async function runRound(
  context: RoundContext,
  { ifDue = false, onStarted }: { ifDue?: boolean; onStarted?: (round: Round) => void },
  caller: Caller,
): Promise<Round | null> {
  const { machine } = context;
  const shouldRun = (): boolean => !ifDue || (dueAt(stateOf(machine)) ?? Infinity) <= Date.now();
  const release = shouldRun() && (await machine.files.take('round'));
  if (!release && ifDue) return null;
  if (!release)
    throw new Refusal('ROUND_ACTIVE', 'A round is going already.', 'Follow it with vibe runs.');
  try {
    if (!shouldRun()) return null;
    const round: Round = {
      startedAt: new Date().toISOString(),
      endedAt: null,
      results: [],
      costUsd: 0,
      stoppedBy: null,
      stuck: [],
      withheld: [],
    };
    // The board is read first: if it can't be, the round has not started, and stays due.
    await machine.board.as().getProject({});
    await changeState(machine, (state) => ({ ...state, lastRound: round }));
    onStarted?.(round);
    machine.attendChat();
    await runTasks(context, round, !ifDue, caller);
    const { stuck, withheld } = await machine.board.as().surveyUnattended({});
    Object.assign(round, { stuck, withheld, endedAt: new Date().toISOString() });
    await changeState(machine, (state) => ({ ...state, lastRound: round }));
    await machine.sendToChat(digestMessage(machine.config().name, round));
    return round;
  } finally {
    release();
  }
}
