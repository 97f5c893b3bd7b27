import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChat } from './load-chat.ts';
import { t } from './messages.ts';

/** A warning while a task's question has not reached a channel, with the reason unless `brief`. */
export function Undelivered({ id, brief }: { id: string; brief?: boolean }): ReactNode {
  const undelivered = useChat()?.undelivered.filter(({ taskId }) => taskId === id) ?? [];
  if (undelivered.length === 0) return null;
  const reason = [...new Set(undelivered.flatMap(({ problem }) => problem ?? []))].join(' ');
  return (
    <p title={reason} className="flex gap-1.5 text-xs wrap-anywhere">
      <BellOff className="mt-px text-red" />
      <span>
        <span className="font-medium">
          {t('Not delivered to {channels} yet.', {
            channels: undelivered.map(({ channel }) => channel).join(', '),
          })}
        </span>{' '}
        {!brief && (
          <span className="text-soft">
            {reason} {t('It will be sent again.')}
          </span>
        )}
      </span>
    </p>
  );
}
