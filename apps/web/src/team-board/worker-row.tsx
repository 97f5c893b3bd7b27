import { useQueries } from '@tanstack/react-query';
import { Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { nameOf } from '../task/authors.ts';
import { jobDisplay, TaskTitle } from './job-rows.tsx';
import { t } from './messages.ts';
import type { TeamProps } from './parts.tsx';

interface WorkerRowProps extends TeamProps {
  worker: TeamProps['team']['workers'][number];
  /** Called when one of its tasks is opened. */
  onOpen: () => void;
}

/** One worker, with the runs that it carries and the jobs that it has in hand. */
export function WorkerRow({ team, worker, onOpen }: WorkerRowProps): ReactNode {
  const { id, host, owner, parallel, tasks } = worker;
  const runs = useQueries({
    queries: tasks.map((task) => trpc.tasks.get.queryOptions({ id: task })),
  }).flatMap(({ data }) =>
    data?.task.run?.outcome === 'running' ? { task: data.task.id, run: data.task.run } : [],
  );
  const activities = [
    ...runs.map(({ task, run }) => ({
      key: run.id,
      task,
      label: `${run.workflow} · ${run.phase === 'step' ? run.role : t('Checks')}`,
    })),
    ...team.jobs
      .filter(
        (job) => job.worker === id && !job.error && !runs.some(({ task }) => task === job.task),
      )
      .map((job) => ({ key: job.id, task: job.task, label: jobDisplay(job).label })),
  ];
  return (
    <li className="flex items-start gap-2.5 px-3 py-2">
      <Server className="mt-0.75 text-green" />
      <div className="min-w-0 flex-1">
        <p className="flex items-baseline gap-2.5">
          <span className="truncate font-medium">{host}</span>{' '}
          <span className="ml-auto truncate text-xs text-soft">
            {nameOf(owner)} ·{' '}
            {t('{n, number} of {most, plural, one {# run} other {# runs}}', {
              n: runs.length,
              most: parallel,
            })}
          </span>
        </p>
        {activities.map(({ key, task, label }) => (
          <p key={key} className="flex gap-2 text-xs">
            <span className="shrink-0 text-soft">{label}</span>{' '}
            {task && <TaskTitle id={task} onOpen={onOpen} />}
          </p>
        ))}
        {activities.length === 0 && <p className="text-xs text-soft">{t('Idle')}</p>}
      </div>
    </li>
  );
}
