import { afterEach, describe, expect, test, vi } from 'vitest';
import { wallTime } from '../chat/messages.ts';
import { dueAt, editSchedule, isOverdue, shouldWarn } from './clock.ts';
import { DEFAULT_SCHEDULE } from './schedule.ts';

const MINUTE = 60_000;
const HOUR = 3_600_000;
const DAY = 86_400_000;
const at = (time) => Date.parse(time);
const set = (values, now) =>
  editSchedule({ schedule: DEFAULT_SCHEDULE, setAt: 0 }, { enabled: true, ...values }, now);
const after = (state, now) => ({ ...state, lastRound: { startedAt: new Date(now).toISOString() } });

afterEach(() => vi.unstubAllEnvs());

const CHANGES = [
  ['America/New_York', '2026-03-08'],
  ['America/New_York', '2026-11-01'],
  ['Europe/Berlin', '2026-03-29'],
  ['Europe/Berlin', '2026-10-25'],
  // Its clocks move by half an hour.
  ['Australia/Lord_Howe', '2026-04-05'],
  ['Australia/Lord_Howe', '2026-10-04'],
  // It has no midnight on the first of these days.
  ['America/Santiago', '2026-09-06'],
  ['America/Santiago', '2026-04-05'],
];

describe.each(['named', "the machine's"])('in a zone that is %s', (how) => {
  test.each(CHANGES)(
    'the clocks changing in %s on %s neither skip nor double a round',
    (zone, day) => {
      vi.stubEnv('TZ', how === 'named' ? 'Asia/Tokyo' : zone);
      for (const time of [
        '00:00',
        '00:30',
        '01:00',
        '01:45',
        '02:00',
        '02:15',
        '03:00',
        '10:00',
        '23:30',
      ]) {
        // A timer starts a round late, which may be in the repeated hour.
        for (const late of [0, 5 * MINUTE, 40 * MINUTE]) {
          let state = set({ time, time_zone: how === 'named' ? zone : null }, at(day) - 2 * DAY);
          const rounds = Array.from({ length: 4 }, () => {
            const due = dueAt(state);
            state = after(state, due + late);
            return due;
          });
          const gaps = rounds.slice(1).map((due, index) => due - rounds[index]);
          expect(
            gaps.every((gap) => Math.abs(gap - DAY) <= HOUR),
            `${time}: ${gaps.map((gap) => gap / HOUR)}`,
          ).toBe(true);
          expect(wallTime(rounds[3], { time_zone: zone })).toContain(time);
        }
      }
    },
  );

  test('a frequent schedule is never due in the past, in the hour that repeats', () => {
    vi.stubEnv('TZ', 'America/New_York');
    const state = set(
      { time: '*/20 * * * *', time_zone: how === 'named' ? 'America/New_York' : null },
      0,
    );
    for (let now = at('2026-11-01T04:00Z'); now < at('2026-11-01T08:00Z'); now += 7 * MINUTE) {
      expect(dueAt(after(state, now))).toBeGreaterThan(now);
      expect(dueAt(after(state, now))).toBeLessThanOrEqual(now + 80 * MINUTE);
    }
  });
});

test('the rounds that a sleeping machine missed are one round', () => {
  const state = set({ time_zone: 'UTC' }, at('2026-05-01T12:00Z'));
  const woke = at('2026-05-06T08:00Z');
  expect(dueAt(state)).toBe(at('2026-05-02T10:00Z'));
  expect(dueAt(after(state, woke))).toBe(at('2026-05-06T10:00Z'));
});

test('no round is owed for the time when it was off, but a new limit forgives none', () => {
  const state = set({ time_zone: 'UTC' }, at('2026-05-01T12:00Z'));
  const later = at('2026-05-09T12:00Z');
  const off = editSchedule(state, { enabled: false }, later - DAY);
  expect(dueAt(off)).toBeNull();
  expect(dueAt(editSchedule(off, { enabled: true }, later))).toBe(at('2026-05-10T10:00Z'));
  expect(dueAt(editSchedule(state, { enabled: true, max_per_run: 1 }, later))).toBe(dueAt(state));
});

test('the watchdog speaks after 30 minutes, and once a day', () => {
  const state = set({ time_zone: 'UTC' }, at('2026-05-01T09:00Z'));
  const late = at('2026-05-01T10:30Z');
  expect([late - 1, late].map((now) => isOverdue(state, now))).toEqual([false, true]);
  const warned = { ...state, warnedAt: late };
  expect([late + DAY - 1, late + DAY].map((now) => shouldWarn(warned, now))).toEqual([false, true]);
  expect(shouldWarn(after(state, late), late + HOUR)).toBe(false);
});

test.each([
  [{ time: ' 9:05 ' }, { time: '09:05' }],
  [{ time: '２２：３０' }, { time: '22:30' }],
  [{ time: '0 2 * * mon-fri', time_zone: 'asia/shanghai' }, { time_zone: 'Asia/Shanghai' }],
])('%o is taken as %o', (typed, kept) => {
  expect(set(typed, 0).schedule).toMatchObject(kept);
});

test.each([
  { time: '25:00' },
  { time: '10pm' },
  { time: '2026-05-01T10:00:00' },
  { time: '0 2 30 2 *' },
  { time: '* * *' },
  { time_zone: 'Mars/Olympus' },
  { max_per_run: 0 },
  { max_per_run: 11 },
  { max_cost_usd: 0 },
])('%o is refused', (values) => {
  expect(() => set(values, 0)).toThrow(expect.objectContaining({ code: 'E_USAGE' }));
});
