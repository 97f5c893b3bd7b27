import { Bot } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { api } from '../api/client.ts';
import { write } from '../changes/write.ts';
import { Button } from '../controls/button.tsx';
import { useIsQueued } from '../team-board/jobs.ts';
import { t } from './messages.ts';

interface UpdateButtonProps {
  id: string;
  /** Called once the task has gone back to a run. */
  onStarted?: () => void;
}

/** Sends a task back to a run that brings its work up to date with its base. */
export function UpdateButton({ id, onStarted }: UpdateButtonProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const queued = useIsQueued('updateBranch', id);
  const update = async (): Promise<void> => {
    setBusy(true);
    const outcome = await write({ id }, () => api.review.update.mutate({ id }), {
      failure: t('No run was started'),
    });
    setBusy(false);
    if (!outcome.ok || outcome.queued) return;
    onStarted?.();
    toast.success(t('An agent is updating the work'), {
      description: t('The task comes back to review when it is done.'),
    });
  };
  return (
    <Button variant="primary" disabled={busy || queued} onClick={() => void update()}>
      <Bot /> {t('Have an agent update the work')}
    </Button>
  );
}
