import { useQuery } from '@tanstack/react-query';
import { SearchX, TriangleAlert } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { reasonOf, refusalOf } from '../api/failure.ts';
import { previewTask } from '../changes/preview.ts';
import { previews } from '../changes/write.ts';
import { Message } from '../controls/message.tsx';
import { withRunNames } from '../run/run-names.ts';
import { RunView } from '../run/run-view.tsx';
import { refocusCard } from '../task/card-focus.ts';
import { navigate } from '../view/address.ts';
import { keepOpenWhileTyping } from '../view/keys.ts';
import { useSignal } from '../view/signal.ts';
import { t } from './messages.ts';
import { PanelBar } from './panel-bar.tsx';
import { PanelBody } from './panel-body.tsx';

function Unloaded({ error, gone }: { error: unknown; gone: boolean }): ReactNode {
  if (gone) {
    return (
      <Message icon={SearchX} title={t('This task is not on the board')}>
        <p>{t('It was deleted, or the link is wrong.')}</p>
      </Message>
    );
  }
  if (error) {
    return (
      <Message icon={TriangleAlert} title={t('The task can’t be loaded')}>
        <p>{reasonOf(error)}</p>
      </Message>
    );
  }
  return (
    <div aria-busy className="animate-pulse space-y-4 p-6 *:rounded-md *:bg-hover">
      <div className="h-7 w-2/3" />
      <div className="h-4 w-1/2" />
      <div className="h-24" />
    </div>
  );
}

/** One task or one of its runs, whole, beside a board that stays live and usable. */
export function TaskPanel({ id, runId }: { id: string; runId?: string }): ReactNode {
  const { data, error } = useQuery(trpc.tasks.get.queryOptions({ id, history: true }));
  const pending = useSignal(previews);
  const gone = refusalOf(error)?.code === 'TASK_NOT_FOUND';
  const latest = data?.task.run;
  const listed = useQuery(
    trpc.runs.list.queryOptions({ id, limit: 0 }, { enabled: Boolean(latest) }),
  );
  const runs = listed.data?.runs ?? (latest ? [latest] : []);
  const { parent, partOf } = data?.task ?? {};
  const parentRuns = useQuery(
    trpc.runs.list.queryOptions({ id: parent ?? id, limit: 0 }, { enabled: Boolean(partOf) }),
  );
  const allRuns = [...runs, ...(parentRuns.data?.runs ?? [])];
  const task = data && !gone ? withRunNames(previewTask(data.task, pending), allRuns) : undefined;

  const panel = useRef<HTMLDivElement>(null);
  // Following a link removes the button that had the focus.
  useEffect(() => {
    if (runId ?? id) panel.current?.focus();
  }, [id, runId]);

  return (
    <Dialog.Root open modal={false} onOpenChange={() => navigate({ task: undefined })}>
      <Dialog.Content
        ref={panel}
        data-panel
        aria-describedby={undefined}
        onOpenAutoFocus={(event) => event.preventDefault()}
        onCloseAutoFocus={() => task && refocusCard(task.id)}
        onInteractOutside={(event) => event.preventDefault()}
        onEscapeKeyDown={keepOpenWhileTyping}
        className="fixed inset-y-0 right-0 z-30 flex w-full max-w-panel animate-appear flex-col bg-surface shadow-float outline-none md:border-l"
      >
        <PanelBar id={id} task={task} />
        {task && runId ? (
          <RunView task={task} runId={runId} runs={runs} />
        ) : task ? (
          <PanelBody key={task.id} task={task} notices={data?.notices} />
        ) : (
          <Unloaded error={error} gone={gone} />
        )}
      </Dialog.Content>
    </Dialog.Root>
  );
}
