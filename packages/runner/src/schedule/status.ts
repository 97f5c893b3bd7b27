import type { Caller, RunnerInput } from '@vibe/board/internal';
import {
  actionTerm,
  DEFAULT_SCHEDULE,
  digestMessage,
  dueAt,
  editSchedule,
  isOverdue,
  quote,
  Refusal,
  remedyOf,
  shouldWarn,
  watchdogMessage,
  type Round,
  type ScheduleState,
  type ScheduleStatus,
} from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import { listWorkflows, validWorkflow } from '../workflows/library.ts';

const UNSET: ScheduleState = { schedule: DEFAULT_SCHEDULE, setAt: 0 };

/** A timer calls every five minutes, so one that has been silent for this long is gone. */
const TIMER_SILENT_MS = 16 * 60_000;

/** The board's schedule as this machine keeps it. */
export const stateOf = ({ files }: Pick<Machine, 'files'>): ScheduleState =>
  files.read('schedule') ?? UNSET;

/** Updates the stored schedule state, one process at a time. */
export const changeState = (
  { files }: Pick<Machine, 'files'>,
  change: (state: ScheduleState) => ScheduleState,
): Promise<ScheduleState> => files.update<ScheduleState>('schedule', (old) => change(old ?? UNSET));

/** Refuses an agent, as a schedule runs agents with nobody watching. */
export function checkPerson({ agent }: Caller): void {
  if (agent === undefined) return;
  const remedy = remedyOf`Ask for it with ${actionTerm('vibe ask', 'request_decision')}.`;
  throw new Refusal('HUMAN_REQUIRED', 'Only a person sets or starts the schedule.', remedy);
}

/** The last round, marked as cut short, if its process was killed and so could not record its end. */
function cutShort(
  { files }: Pick<Machine, 'files'>,
  { lastRound }: ScheduleState,
): Round | undefined {
  if (!lastRound || lastRound.endedAt || files.isTaken('round')) return undefined;
  const results = lastRound.results.map((item) =>
    item.outcome === 'running' ? { ...item, outcome: 'interrupted' as const } : item,
  );
  return { ...lastRound, results, endedAt: new Date().toISOString(), cutShort: true };
}

/** The schedule, and whether it is being kept. */
export function scheduleStatus(
  machine: Pick<Machine, 'files'>,
  state = stateOf(machine),
): ScheduleStatus {
  const { files } = machine;
  const due = dueAt(state);
  const now = Date.now();
  return {
    schedule: state.schedule,
    next: due === null ? null : new Date(due).toISOString(),
    overdue: isOverdue(state, now),
    running: files.isTaken('round'),
    kept: files.isTaken('keeper') || now - (state.timerAt ?? 0) < TIMER_SILENT_MS,
    lastRound: cutShort(machine, state) ?? state.lastRound ?? null,
  };
}

/** The name of a valid workflow. Refuses a path, which would be read from wherever each round happens to run. */
function workflowNamed(machine: Machine, typed: string): string {
  const { name } = validWorkflow(machine, typed);
  if (listWorkflows(machine).some((item) => item.name === name) && !/[/\\]/.test(typed))
    return name;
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
  const edited = edit(stateOf(machine));
  return scheduleStatus(machine, dryRun ? edited : await changeState(machine, edit));
}

async function warnIfOverdue(machine: Machine): Promise<void> {
  const now = Date.now();
  if (!shouldWarn(stateOf(machine), now)) return;
  let warns = false;
  const state = await changeState(machine, (old) => {
    warns = shouldWarn(old, now);
    return warns ? { ...old, warnedAt: now } : old;
  });
  const late = { due: dueAt(state) ?? now, now, busy: machine.files.isTaken('round') };
  if (warns) await machine.sendToChat(watchdogMessage(machine.config().name, state.schedule, late));
}

async function endIfCutShort(machine: Machine): Promise<void> {
  let round = cutShort(machine, stateOf(machine));
  if (!round) return;
  await changeState(machine, (state) => {
    round = cutShort(machine, state);
    return { ...state, lastRound: round ?? state.lastRound };
  });
  if (round) await machine.sendToChat(digestMessage(machine.config().name, round));
}

/** The watchdog. Of all the processes that notice a late or a killed round, one says so. */
export async function runWatchdog(machine: Machine): Promise<void> {
  await endIfCutShort(machine);
  await warnIfOverdue(machine);
}
