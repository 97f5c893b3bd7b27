import { lacksWorker, type WriteResponse } from './notices.ts';

/**
 * Repeats `request` while its response is pending. With no worker connected, returns the queued
 * response.
 */
export async function pollUntilDone<Result extends WriteResponse>(
  request: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const answer = await request();
    if (!('pending' in answer) || lacksWorker(answer)) return answer;
  }
}
