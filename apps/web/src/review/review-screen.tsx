import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { refusalOf } from '../api/failure.ts';
import { Button } from '../controls/button.tsx';
import { Message } from '../controls/message.tsx';
import { withRunNames } from '../run/run-names.ts';
import { Unloaded } from '../screen/unloaded.tsx';
import { navigate, useView } from '../view/address.ts';
import { t } from './messages.ts';
import { useQueue } from './queue.ts';
import { TaskReview } from './task-review.tsx';

const BLOCKS = ['h-6 w-1/3', 'h-32', 'h-72'];

function LoadedReview({ id }: { id: string }): ReactNode {
  const query = useQuery(trpc.tasks.get.queryOptions({ id, history: true }));
  const { data: listed } = useQuery(trpc.runs.list.queryOptions({ id, limit: 0 }));
  const runs = listed?.runs ?? [];
  const gone = refusalOf(query.error)?.code === 'TASK_NOT_FOUND';
  if (query.data && !gone)
    return <TaskReview task={withRunNames(query.data.task, runs)} runs={runs} />;
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      {gone ? (
        <Message icon={SearchX} title={t('This task is not on the board')}>
          <p>{t('It was deleted, or the link is wrong.')}</p>
          <Button onClick={() => navigate({ screen: 'inbox' })}>{t('Back to the inbox')}</Button>
        </Message>
      ) : (
        <Unloaded failure={t('The task can’t be loaded')} query={query} blocks={BLOCKS} />
      )}
    </main>
  );
}

/** An address that names no task leads to the first that waits, or else to the inbox. */
function FirstInQueue(): ReactNode {
  const queue = useQueue(undefined);
  const loaded = Boolean(queue);
  const at = queue?.next;
  useEffect(() => {
    if (loaded) navigate(at ? { at } : { screen: 'inbox' }, { replace: true });
  }, [loaded, at]);
  return <main aria-busy className="flex-1" />;
}

/** The work of one task, for a person to decide on. */
export function ReviewScreen(): ReactNode {
  const { at } = useView();
  return at ? <LoadedReview key={at} id={at} /> : <FirstInQueue />;
}
