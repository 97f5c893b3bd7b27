import { useQuery } from '@tanstack/react-query';
import { Milestone, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { refusalOf } from '../api/failure.ts';
import { previewTask } from '../changes/preview.ts';
import { previews } from '../changes/write.ts';
import { Button } from '../controls/button.tsx';
import { Message } from '../controls/message.tsx';
import { RunButton } from '../run/run-controls.tsx';
import { Unloaded } from '../screen/unloaded.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { navigate, useView } from '../view/address.ts';
import { useSignal } from '../view/signal.ts';
import { IterationBar } from './iteration-bar.tsx';
import { t } from './messages.ts';
import { Pages } from './pages.tsx';
import { QuestionBar } from './question-bar.tsx';
import { StageTrack } from './stage-track.tsx';

const BLOCKS = ['h-6 w-1/3', 'h-10', 'h-72'];

function TaskNotFound(): ReactNode {
  return (
    <Message icon={SearchX} title={t('This task is not on the board')}>
      <p>{t('It was deleted, or the link is wrong.')}</p>
      <Button onClick={() => navigate({ screen: 'board' })}>{t('Back to the board')}</Button>
    </Message>
  );
}

function RunIteration({ task, runId }: TaskProps & { runId: string }): ReactNode {
  const query = useQuery(trpc.runs.iteration.queryOptions({ id: task.id, runId }));
  const run = useQuery(trpc.runs.get.queryOptions({ id: task.id, runId })).data?.run;
  const iteration = query.data?.iteration;
  if (!iteration)
    return <Unloaded failure={t('The iteration can’t be loaded')} query={query} blocks={BLOCKS} />;
  // The task's question says nothing about an earlier run.
  const shown = task.run?.id === runId ? task : { ...task, question: null };
  return (
    <>
      <StageTrack iteration={iteration} run={run} />
      <Pages task={shown} iteration={iteration} />
      <QuestionBar task={shown} />
    </>
  );
}

function TaskIteration({ id }: { id: string }): ReactNode {
  const query = useQuery(trpc.tasks.get.queryOptions({ id, history: true }));
  const pending = useSignal(previews);
  const { of } = useView();
  if (refusalOf(query.error)?.code === 'TASK_NOT_FOUND') return <TaskNotFound />;
  if (!query.data)
    return <Unloaded failure={t('The iteration can’t be loaded')} query={query} blocks={BLOCKS} />;
  const task = previewTask(query.data.task, pending);
  const runId = of ?? task.run?.id;
  return (
    <>
      <IterationBar task={task} runId={runId} />
      {runId ? (
        <RunIteration key={runId} task={task} runId={runId} />
      ) : (
        <Message icon={Milestone} title={t('No workflow has run on this task')}>
          <p>{t('A run’s stages, documents, decisions and findings show here.')}</p>
          <RunButton task={task} />
        </Message>
      )}
    </>
  );
}

/** A run as a person follows it: its stages, documents, decisions and findings. */
export function IterationScreen(): ReactNode {
  const { at } = useView();
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      {at ? <TaskIteration key={at} id={at} /> : <TaskNotFound />}
    </main>
  );
}
