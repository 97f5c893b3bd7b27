import { toast } from 'sonner';
import { api } from '../api/client.ts';
import { reasonOf, refusalOf } from '../api/failure.ts';
import { showNotices } from '../api/notices.ts';
import { pollUntilDone } from '../api/pending.ts';
import { refresh } from '../api/refresh.ts';
import { dismissFailed } from '../team-board/jobs.ts';
import { createSignal } from '../view/signal.ts';
import { refreshEvidence } from './load-evidence.ts';
import { t } from './messages.ts';

/** The tasks whose checks this page is waiting for. */
export const checkingTaskIds = createSignal<readonly string[]>([]);

/** Runs a task's checks, on `branch` if one is given. It takes minutes, so it stays out of the queue that edits wait in. */
export async function runChecks(id: string, branch?: string): Promise<void> {
  if (checkingTaskIds.get().includes(id)) return;
  checkingTaskIds.set([...checkingTaskIds.get(), id]);
  try {
    await dismissFailed('runChecks', id);
    const answer = await pollUntilDone(() => api.checks.run.mutate({ id, branch }));
    if ('pending' in answer) showNotices(answer);
    else if (answer.notices?.some(({ code }) => code === 'LATER_CHANGES'))
      toast.warning(t('The checks ran on changes that came after the hand-in'), {
        description: t('The result does not count for the hand-in.'),
        duration: 20_000,
      });
  } catch (error) {
    // Red is a result: it is recorded, and shows as evidence.
    if (refusalOf(error)?.code !== 'CHECKS_FAILED')
      toast.error(t('The checks gave no result'), {
        description: reasonOf(error),
        duration: 20_000,
      });
  }
  await refresh();
  await refreshEvidence(id);
  checkingTaskIds.set(checkingTaskIds.get().filter((other) => other !== id));
}
