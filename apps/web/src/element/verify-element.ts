import { api } from '../api/client.ts';
import { reasonOf, refusalOf } from '../api/failure.ts';
import { showNotices } from '../api/notices.ts';
import { pollUntilDone } from '../api/pending.ts';
import { refresh } from '../api/refresh.ts';
import { dismissFailed } from '../team-board/jobs.ts';
import { createSignal } from '../view/signal.ts';

/** A verification that this page asked for, and that is under way or was refused. */
export type VerifyAttempt =
  | { state: 'looking' }
  | { state: 'refused'; reason: string; remedy?: string; verifiedAt?: string };

/** The verifications that are under way or were refused, by task id. */
export const verifyAttempts = createSignal<Record<string, VerifyAttempt | undefined>>({});

/**
 * Verifies a task's element in a browser. It takes seconds, so it stays out of the write queue.
 * `verifiedAt` is the time of the latest verification, by which a refusal is later known to be
 * old.
 */
export async function verifyElement(id: string, verifiedAt?: string): Promise<void> {
  if (verifyAttempts.get()[id]?.state === 'looking') return;
  const setAttempt = (attempt?: VerifyAttempt): void =>
    verifyAttempts.set({ ...verifyAttempts.get(), [id]: attempt });
  setAttempt({ state: 'looking' });
  try {
    await dismissFailed('verifyTask', id);
    const answer = await pollUntilDone(() => api.tasks.verify.mutate({ id }));
    if ('pending' in answer) showNotices(answer);
    await refresh();
    setAttempt();
  } catch (error) {
    const remedy = refusalOf(error)?.suggestion;
    setAttempt({ state: 'refused', reason: reasonOf(error), remedy, verifiedAt });
  }
}
