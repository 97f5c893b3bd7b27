import type { Caller, Runner } from '@vibe/board/internal';
import type { Round } from '@vibe/core/internal';
import { keepSchedule } from './keeper.ts';
import { runRound, type Rounds } from './round.ts';
import {
  changeState,
  checkPerson,
  standingOf,
  stateOf,
  updateSchedule,
  watchOver,
} from './status.ts';

type Operations = Pick<Runner, 'getSchedule' | 'updateSchedule' | 'runRound' | 'watchSchedule'>;

/** The runner's side of the schedule. `track` is given the work that closing must wait for. */
export function scheduleOf(
  rounds: Rounds,
  track: <T>(work: Promise<T>) => Promise<T>,
): Operations & { keep: (caller: Caller) => Promise<void> } {
  const { machine, signal } = rounds;
  const watch = async (): Promise<void> => {
    await watchOver(machine);
    await machine.tell();
  };
  return {
    getSchedule: async () => standingOf(machine),
    updateSchedule: (input, caller) => updateSchedule(machine, input, caller),
    watchSchedule: () => watch().then(() => standingOf(machine)),
    async runRound({ ifDue, follow }, caller) {
      checkPerson(caller);
      if (ifDue) {
        if (stateOf(machine).schedule.enabled)
          await changeState(machine, (state) => ({ ...state, timerAt: Date.now() }));
        await watch();
      }
      const round = await new Promise<Round | null>((resolve, reject) => {
        const onGoing = follow ? undefined : resolve;
        track(runRound(rounds, { ifDue, onGoing }, caller)).then(resolve, reject);
      });
      return { round };
    },
    keep: (caller) =>
      keepSchedule(machine, signal, () => {
        // A round that can't start stays due, and the watchdog tells of it.
        track(runRound(rounds, { ifDue: true }, caller)).catch(() => {});
      }),
  };
}
