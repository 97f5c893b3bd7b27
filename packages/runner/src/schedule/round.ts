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
import type { Places } from '../places.ts';
import type { RunOptions, Stopped } from '../run/conductor.ts';
import { planRun } from '../run/plan.ts';
import { changeState, stateOf } from './status.ts';

/** What stops this many tasks from starting stops them all. */
const MOST_SKIPPED = 20;

type Result = Round['results'][number];

/** What a round is run with. */
export interface Rounds {
  machine: Machine;
  places: Places;
  signal: AbortSignal;
}

/** Goes on with a task's run, or begins one that may cost `leftUsd`. Null if it was taken meanwhile. */
async function take(
  { machine, places }: Rounds,
  task: Task,
  { except, leftUsd, ...manner }: RunOptions & { except: string[]; leftUsd: number },
  caller: Caller,
): Promise<Stopped | null> {
  const { machine: there, conductor } = places.working(task);
  if (isUnfinished(task.run)) return conductor.resume(task.id, manner, caller);
  const plan = await planRun(there, { workflow: stateOf(machine).schedule.workflow }, caller);
  const maxCostUsd = Math.min(plan.definition.maxCostUsd ?? Infinity, leftUsd);
  if (maxCostUsd < Infinity) plan.definition = { ...plan.definition, maxCostUsd };
  // Picked again under the board's lock, so that nothing can arrive between the consent and the claim.
  const next = { unattended: true, workspace: machine.at && (task.workspace ?? undefined) };
  return conductor.begin({ next, except }, plan, manner, caller);
}

const resultOf = (
  { id, title, workspace }: Named,
  { outcome, reason }: Pick<Result, 'outcome' | 'reason'>,
): Result => ({ id, title, workspace, outcome, reason });

async function workThrough(
  rounds: Rounds,
  round: Round,
  byHand: boolean,
  caller: Caller,
): Promise<void> {
  const { machine, signal } = rounds;
  const board = machine.board.as();
  const { resumable } = await board.surveyUnattended({});
  // An agent that crashes every night must not keep the other tasks from their turn, so it goes last.
  const answered = resumable.filter(({ run }) => run?.answer !== null);
  const interrupted = resumable.filter(({ run }) => run?.answer === null);
  const save = (results: Result[]) =>
    changeState(machine, (state) => ({ ...state, lastRound: { ...round, results } }));
  while (!signal.aborted) {
    // Read for each task, so that turning it off or down ends a round that is going.
    const { enabled, max_per_run: most, max_cost_usd: cap } = stateOf(machine).schedule;
    const except = round.results.map(({ id }) => id);
    const task =
      answered.shift() ??
      (await board.peekNextTask({ filter: { unattended: true }, except })).task ??
      interrupted.shift();
    const skipped = round.results.filter(({ outcome }) => outcome === 'skipped').length;
    if (!task || !(enabled || byHand) || skipped >= MOST_SKIPPED) return;
    const leftUsd = Math.round(((cap ?? Infinity) - round.costUsd) * 1e6) / 1e6;
    if (round.results.length - skipped >= most) round.stoppedBy = 'max_per_run';
    else if (leftUsd <= 0) round.stoppedBy = 'max_cost_usd';
    if (round.stoppedBy) return;

    await save([...round.results, resultOf(task, { outcome: 'running', reason: null })]);
    try {
      const stop = await take(rounds, task, { except, leftUsd, scheduled: true }, caller);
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
  rounds: Rounds,
  { ifDue = false, onGoing }: { ifDue?: boolean; onGoing?: (round: Round) => void },
  caller: Caller,
): Promise<Round | null> {
  const { machine } = rounds;
  const wanted = (): boolean => !ifDue || (dueAt(stateOf(machine)) ?? Infinity) <= Date.now();
  const free = wanted() && (await machine.files.take('round'));
  if (!free && ifDue) return null;
  if (!free)
    throw new Refusal('ROUND_ACTIVE', 'A round is going already.', 'Follow it with vibe runs.');
  try {
    if (!wanted()) return null;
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
    onGoing?.(round);
    machine.attendChat();
    await workThrough(rounds, round, !ifDue, caller);
    const { stuck, withheld } = await machine.board.as().surveyUnattended({});
    Object.assign(round, { stuck, withheld, endedAt: new Date().toISOString() });
    await changeState(machine, (state) => ({ ...state, lastRound: round }));
    await machine.tell(digestMessage(machine.config().name, round));
    return round;
  } finally {
    free();
  }
}
