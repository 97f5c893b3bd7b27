import { lacksWorker, type Answer } from './notices.ts';

/** Asks until the work is done. With no worker to do it, gives the answer that says it is queued. */
export async function askUntilDone<Result extends Answer>(
  ask: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const answer = await ask();
    if (!('pending' in answer) || lacksWorker(answer)) return answer;
  }
}
