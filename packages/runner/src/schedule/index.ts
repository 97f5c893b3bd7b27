import type { Caller, Runner } from '@vibe/board/internal';
import type { Round } from '@vibe/core/internal';
import { keepSchedule } from './keeper.ts';
import { runRound, type RoundContext } from './round.ts';
import {
  changeState,
  checkPerson,
  runWatchdog,
  scheduleStatus,
  stateOf,
  updateSchedule,
} from './status.ts';

type Operations = Pick<Runner, 'getSchedule' | 'updateSchedule' | 'runRound' | 'watchSchedule'>;

/** The runner's side of the schedule. `track` is given the work that closing must wait for. */
export function scheduleOf(
  context: RoundContext,
  track: <T>(work: Promise<T>) => Promise<T>,
): Operations & { keep: (caller: Caller) => Promise<void> } {
  const { machine, signal } = context;
  const watch = async (): Promise<void> => {
    await runWatchdog(machine);
    await machine.sendToChat();
  };
  return {
    getSchedule: async () => scheduleStatus(machine),
    updateSchedule: (input, caller) => updateSchedule(machine, input, caller),
    watchSchedule: () => watch().then(() => scheduleStatus(machine)),
    async runRound({ ifDue, follow }, caller) {
      checkPerson(caller);
      if (ifDue) {
        if (stateOf(machine).schedule.enabled)
          await changeState(machine, (state) => ({ ...state, timerAt: Date.now() }));
        await watch();
      }
      const round = await new Promise<Round | null>((resolve, reject) => {
        const onStarted = follow ? undefined : resolve;
        track(runRound(context, { ifDue, onStarted }, caller)).then(resolve, reject);
      });
      return { round };
    },
    keep: (caller) =>
      keepSchedule(machine, signal, () => {
        // A round that can't start stays due, and the watchdog reports it.
        track(runRound(context, { ifDue: true }, caller)).catch(() => {});
      }),
  };
}
