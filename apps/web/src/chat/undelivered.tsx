import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChat } from './load-chat.ts';
import { t } from './messages.ts';

/** Says so while a task's question has not reached a channel and, unless `brief`, why. */
export function Undelivered({ id, brief }: { id: string; brief?: boolean }): ReactNode {
  const missed = useChat()?.undelivered.filter(({ taskId }) => taskId === id) ?? [];
  if (missed.length === 0) return null;
  const why = [...new Set(missed.flatMap(({ problem }) => problem ?? []))].join(' ');
  return (
    <p title={why} className="flex gap-1.5 text-xs wrap-anywhere">
      <BellOff className="mt-px text-red" />
      <span>
        <span className="font-medium">
          {t('Not delivered to {channels} yet.', {
            channels: missed.map(({ channel }) => channel).join(', '),
          })}
        </span>{' '}
        {!brief && (
          <span className="text-soft">
            {why} {t('It will be sent again.')}
          </span>
        )}
      </span>
    </p>
  );
}
