import type { Caller, RunnerInput } from '@vibe/board/internal';
import {
  DEFAULT_SCHEDULE,
  digestMessage,
  dueAt,
  editSchedule,
  isOverdue,
  quote,
  Refusal,
  shouldWarn,
  watchdogMessage,
  type Round,
  type ScheduleStatus,
  type ScheduleState,
} from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import { listWorkflows, validWorkflow } from '../workflows/shelf.ts';

const UNSET: ScheduleState = { schedule: DEFAULT_SCHEDULE, setAt: 0 };

/** A timer calls every five minutes, so one that has been silent for this long is gone. */
const TIMER_SILENT_MS = 16 * 60_000;

/** The board's schedule as this machine keeps it. */
export const stateOf = ({ files }: Machine): ScheduleState => files.read('schedule') ?? UNSET;

/** Changes that, one process at a time. */
export const changeState = (
  { files }: Machine,
  change: (state: ScheduleState) => ScheduleState,
): Promise<ScheduleState> => files.update<ScheduleState>('schedule', (old) => change(old ?? UNSET));

/** Refuses an agent, as a schedule runs agents with nobody watching. */
export function checkPerson({ agent }: Caller): void {
  if (agent === undefined) return;
  const remedy = 'Ask for it with vibe ask (MCP: request_decision).';
  throw new Refusal('HUMAN_REQUIRED', 'Only a person sets or starts the schedule.', remedy);
}

/** A process that is killed can't say so, so its round is found to be over when it is looked at. */
function cutShort({ files }: Machine, { lastRound }: ScheduleState): Round | undefined {
  if (!lastRound || lastRound.endedAt || files.isTaken('round')) return undefined;
  const results = lastRound.results.map((one) =>
    one.outcome === 'running' ? { ...one, outcome: 'interrupted' as const } : one,
  );
  return { ...lastRound, results, endedAt: new Date().toISOString(), cutShort: true };
}

/** The schedule, and whether it is being kept. */
export function standingOf(machine: Machine, state = stateOf(machine)): ScheduleStatus {
  const [{ files }, due, now] = [machine, dueAt(state), Date.now()];
  return {
    schedule: state.schedule,
    next: due === null ? null : new Date(due).toISOString(),
    overdue: isOverdue(state, now),
    running: files.isTaken('round'),
    kept: files.isTaken('keeper') || now - (state.timerAt ?? 0) < TIMER_SILENT_MS,
    lastRound: cutShort(machine, state) ?? state.lastRound ?? null,
  };
}

/** A path would be read from wherever each round happens to run, so a schedule takes a name. */
function workflowNamed(machine: Machine, typed: string): string {
  const { name } = validWorkflow(machine, typed);
  if (listWorkflows(machine).some((one) => one.name === name) && !/[/\\]/.test(typed)) return name;
  const remedy = 'Put the file in .vibe/workflows, and give its name.';
  throw new Refusal('E_USAGE', `${quote(typed)} is a path, and a schedule takes a name.`, remedy);
}

/** Changes the schedule. Every server that keeps it sees that at once. */
export async function updateSchedule(
  machine: Machine,
  { dryRun, ...values }: RunnerInput<'updateSchedule'>,
  caller: Caller,
): Promise<ScheduleStatus> {
  checkPerson(caller);
  if (values.workflow) values.workflow = workflowNamed(machine, values.workflow);
  const edit = (state: ScheduleState) => editSchedule(state, values, Date.now());
  const rehearsed = edit(stateOf(machine));
  return standingOf(machine, dryRun ? rehearsed : await changeState(machine, edit));
}

async function warnIfOverdue(machine: Machine): Promise<void> {
  const now = Date.now();
  if (!shouldWarn(stateOf(machine), now)) return;
  let speaks = false;
  const state = await changeState(machine, (old) => {
    speaks = shouldWarn(old, now);
    return speaks ? { ...old, warnedAt: now } : old;
  });
  const late = { due: dueAt(state) ?? now, now, busy: machine.files.isTaken('round') };
  if (speaks) await machine.tell(watchdogMessage(machine.config().name, state.schedule, late));
}

async function endIfCutShort(machine: Machine): Promise<void> {
  let round = cutShort(machine, stateOf(machine));
  if (!round) return;
  await changeState(machine, (state) => {
    round = cutShort(machine, state);
    return { ...state, lastRound: round ?? state.lastRound };
  });
  if (round) await machine.tell(digestMessage(machine.config().name, round));
}

/** The watchdog. Of all the processes that notice a late or a killed round, one says so. */
export async function watchOver(machine: Machine): Promise<void> {
  await endIfCutShort(machine);
  await warnIfOverdue(machine);
}
