import type { Machine } from '../machine.ts';
import { listAnsweredRuns } from './ready-tasks.ts';

const RETRY_MS = 1000;

/**
 * Until `signal` fires, calls `resume` for each run that was parked in this clone, as soon as its
 * question is answered.
 */
export async function resumeWhenAnswered(
  machine: Pick<Machine, 'board' | 'runnerOf'>,
  signal: AbortSignal,
  resume: (taskId: string) => Promise<unknown>,
): Promise<void> {
  const answered = () => listAnsweredRuns(machine).catch(() => []);
  // Opening a board never runs a command, so those that were answered before now are left alone.
  const seen = new Set((await answered()).map(({ key }) => key));
  let retryTimer: NodeJS.Timeout | undefined;
  const poll = async (): Promise<void> => {
    const fresh = signal.aborted ? [] : (await answered()).filter(({ key }) => !seen.has(key));
    clearTimeout(retryTimer);
    if (signal.aborted) return;
    // The process that parked it may be waiting for the answer, or just on its way out.
    if (fresh.some(({ isLocked }) => isLocked))
      retryTimer = setTimeout(() => void poll(), RETRY_MS).unref();
    for (const { taskId, key } of fresh.filter(({ isLocked }) => !isLocked)) {
      seen.add(key);
      // Whatever stops it is on the task, where the board shows it.
      resume(taskId).catch(() => {});
    }
  };
  if (!signal.aborted)
    signal.addEventListener(
      'abort',
      machine.board.watch(() => void poll()),
    );
}
