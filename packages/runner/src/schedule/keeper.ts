import { pollOnWake } from '@vibe/board/internal';
import { dueAt } from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import { runWatchdog, stateOf } from './status.ts';

/** Until `signal` fires, calls `fire` whenever a round is due. It does not wait for a round to end. */
export async function keepSchedule(
  machine: Machine,
  signal: AbortSignal,
  startRound: () => void,
): Promise<void> {
  const { files } = machine;
  let release: (() => void) | null | undefined;
  const poll = async (): Promise<number> => {
    // One server holds this, which is how others can tell that the schedule is being kept.
    if (stateOf(machine).schedule.enabled) release ??= await files.take('keeper', 30);
    await runWatchdog(machine);
    const wait = (dueAt(stateOf(machine)) ?? Infinity) - Date.now();
    if (wait <= 0 && !signal.aborted) startRound();
    return wait > 0 ? wait : Infinity;
  };
  // Whoever asks for the schedule is told what is wrong with it.
  await pollOnWake([(wake) => files.watch('schedule', wake)], signal, () =>
    poll().catch(() => Infinity),
  );
  release?.();
}
