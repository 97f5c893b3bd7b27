import { Cron } from 'croner';
import { quote, Refusal } from '../refusal.ts';
import { inputTerm, remedyOf, type Remedy } from '../remedy.ts';
import { MAX_TASKS_PER_ROUND, type Schedule, type ScheduleState } from './schedule.ts';

const MINUTE = 60_000;
const OVERDUE_MS = 30 * MINUTE;
const DAY = 24 * 60 * MINUTE;

const TIME_OF_DAY = /^([01]?\d|2[0-3]):([0-5]\d)$/;

/** The first time after `after` at which a schedule fires, or null if it never does. */
function nextTime({ time, time_zone }: Schedule, after: number): number | null {
  const [, hour, minute] = TIME_OF_DAY.exec(time) ?? [];
  const pattern = hour ? `${Number(minute)} ${Number(hour)} * * *` : time;
  const cron = new Cron(pattern, { timezone: time_zone ?? undefined });
  return cron.nextRun(new Date(after))?.getTime() ?? null;
}

/** When the next round is due, or null if none is. Any number of missed rounds count as one. */
export function dueAt({ schedule, setAt, lastRound }: ScheduleState): number | null {
  const since = Math.max(setAt, lastRound ? Date.parse(lastRound.startedAt) : 0);
  return schedule.enabled ? nextTime(schedule, since) : null;
}

/** Whether a round should have started long ago. */
export function isOverdue(state: ScheduleState, now: number): boolean {
  return (dueAt(state) ?? Infinity) + OVERDUE_MS <= now;
}

/** Whether the watchdog should warn of a late round, which it does at most once a day. */
export function shouldWarn(state: ScheduleState, now: number): boolean {
  return isOverdue(state, now) && now - (state.warnedAt ?? 0) >= DAY;
}

function refuse(cause: string, remedy: Remedy): never {
  throw new Refusal('E_USAGE', cause, remedy);
}

function zoneOf(typed: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: typed }).resolvedOptions().timeZone;
  } catch {
    const remedy = remedyOf`Give ${inputTerm('--time-zone', 'time_zone')} a name such as Asia/Shanghai or UTC.`;
    return refuse(`${quote(typed)} is not a time zone.`, remedy);
  }
}

function checkTime(schedule: Schedule, now: number): void {
  const remedy = remedyOf`Give ${inputTerm('--time', 'time')} a time of day such as 22:30, or a cron expression such as "0 2 * * 1-5".`;
  let next: number | null;
  try {
    // The library would take a text with a colon for one date.
    if (!TIME_OF_DAY.test(schedule.time) && /:|.{200}/.test(schedule.time)) throw new Error();
    next = nextTime(schedule, now);
  } catch {
    refuse(`${quote(schedule.time)} is neither a time of day nor a cron expression.`, remedy);
  }
  if (next === null) refuse(`${quote(schedule.time)} never comes.`, remedy);
}

/** The state after some of its schedule's values were changed. */
export function editSchedule(
  state: ScheduleState,
  values: Partial<Schedule>,
  now: number,
): ScheduleState {
  const schedule = { ...state.schedule, ...values };
  schedule.time = schedule.time.normalize('NFKC').trim().replace(/^\d:/, '0$&');
  schedule.time_zone &&= zoneOf(schedule.time_zone.trim());
  checkTime(schedule, now);
  const { max_per_run: count, max_cost_usd: cap } = schedule;
  if (count < 1 || count > MAX_TASKS_PER_ROUND) {
    const remedy = remedyOf`Give ${inputTerm('--max-per-run', 'max_per_run')} a number from 1 to ${MAX_TASKS_PER_ROUND}.`;
    refuse(`A round can't take ${count} tasks.`, remedy);
  }
  if (cap !== null && !(cap > 0)) {
    const noLimit = { cli: 'none', mcp: 'null', rest: 'null', board: 'leave it empty' };
    const remedy = remedyOf`Give ${inputTerm('--max-cost', 'max_cost_usd')} an amount above zero, or ${noLimit}.`;
    refuse(`A round can't be limited to $${cap}.`, remedy);
  }
  const timingChanged = (['enabled', 'time', 'time_zone'] as const).some(
    (key) => schedule[key] !== state.schedule[key],
  );
  return { ...state, schedule, setAt: timingChanged ? now : state.setAt };
}
