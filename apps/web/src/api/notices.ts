import type { Notice, NoticeCode } from '@vibe/core/internal';
import { toast } from 'sonner';
import { t } from './messages.ts';

/** The fields that the response to any write may have. */
export interface WriteResponse {
  ok?: true;
  notices?: readonly Notice[];
  queued?: boolean;
}

const WARNINGS: Partial<Record<NoticeCode, Parameters<typeof t>[0]>> = {
  GIT_COMMIT_FAILED: 'The commit failed',
  GIT_PUSH_FAILED: 'The push failed',
  GIT_BRANCH_FAILED: 'No branch was made',
  GIT_NO_REMOTE: 'Nothing was pushed',
  UNCOMMITTED_WORK: 'Uncommitted work is left out',
  NO_CHECKS: 'Nothing checks this run',
  NO_GIT: 'The project is not in git',
  WORKFLOW_WARNING: 'The workflow has a warning',
  WORKTREE_MISSING: 'The run’s worktree was gone',
  WORKTREE_LEFT: 'A worktree was left behind',
  NOT_MERGED: 'The code was not merged',
  ALREADY_ON_BASE: 'Work is already on the base',
  CHANGES_LEFT_OUT: 'Some changes are left out',
  LATER_CHANGES: 'Later changes are not in the hand-in',
};

/** Replacement text for the notices whose message is written for a terminal or an agent. */
const REPLACEMENT_MESSAGES: Partial<Record<NoticeCode, Parameters<typeof t>[0]>> = {
  UNCOMMITTED_WORK: 'The run starts from the last commit, and does not see your changes since.',
  NOT_MERGED: 'To merge it, move the task to Review and accept it.',
  CHANGES_LEFT_OUT: 'They were not made for this task. The review screen names the files.',
};

/** Whether an answer says that no worker is there to take the request, so that waiting is in vain. */
export function lacksWorker({ notices = [] }: WriteResponse): boolean {
  return notices.some(({ code }) => code === 'NO_WORKER');
}

/**
 * Shows toasts for what git or the runner did after a write. Other notices are for agents, or are
 * banners.
 */
export function showNotices(answer: WriteResponse): void {
  if (lacksWorker(answer))
    toast.info(t('Queued'), { description: t('It starts once a worker is connected.') });
  else if (answer.queued)
    toast.info(t('Queued'), { description: t('A worker takes it as soon as it has room.') });
  for (const { code, message } of answer.notices ?? []) {
    const warning = WARNINGS[code];
    const reworded = REPLACEMENT_MESSAGES[code];
    if (warning)
      toast.warning(t(warning), {
        description: reworded ? t(reworded) : message,
        duration: 20_000,
      });
    else if (code === 'GIT_COMMITTED')
      toast.success(t('Committed {commit}', { commit: message.slice(0, 7) }));
    else if (code.startsWith('GIT_')) toast.info(message);
  }
}
