import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { useProject, type Project } from '../api/project.ts';
import { DispatcherSwitch } from '../epic/dispatcher-switch.tsx';
import { RunLine } from '../run/run-line.tsx';
import { holds, mayBeRun } from '../run/run-names.ts';
import { nameOf } from '../task/authors.ts';
import { Holder } from '../task/people.tsx';
import { QueueButton } from '../team-board/parts.tsx';
import { navigate, useView } from '../view/address.ts';
import { t } from './messages.ts';

function Worker({ id, title, claim }: Project['working'][number]): ReactNode {
  const { data, isFetching } = useQuery(
    trpc.runs.list.queryOptions({ id, limit: 1 }, { enabled: mayBeRun(claim), gcTime: 0 }),
  );
  const run = data?.runs.find((entry) => holds(entry, claim));
  // A run also holds the child task that it is at, and is listed once, with its own task.
  const holdsOtherTask = useProject().working.some(
    (entry) => entry.id !== id && entry.claim.by === claim.by,
  );
  if (!run && (isFetching || (holdsOtherTask && mayBeRun(claim)))) return null;
  const titleLabel = <span className="max-w-56 truncate">{title}</span>;
  return (
    <button
      type="button"
      title={run ? undefined : t('{name} is working on {title}', { name: nameOf(claim.by), title })}
      onClick={() => navigate({ task: id, run: run?.id })}
      className="flex h-7 shrink-0 items-center gap-1.5 rounded-md px-2 -outline-offset-2 hover:bg-hover"
    >
      {run ? (
        <>
          <RunLine run={run} /> <span className="text-faint">·</span> {titleLabel}
        </>
      ) : (
        <Holder claim={claim}>{titleLabel}</Holder>
      )}
    </button>
  );
}

/** Who is working on what, whatever the filters. Its height is fixed, so the board never jumps. */
export function WorkingStrip(): ReactNode {
  const { working: claimed, counts } = useProject();
  const working = claimed.filter(({ interrupted }) => !interrupted);
  const { screen } = useView();
  const unlisted = counts['in-progress'] - claimed.length;
  return (
    <aside
      aria-label={t('Who is working')}
      className={clsx(
        'flex h-9 shrink-0 items-center gap-1 overflow-x-auto border-t px-4 text-xs whitespace-nowrap [scrollbar-width:none]',
        screen !== 'board' && 'max-md:hidden',
      )}
    >
      <span className="mr-1 flex items-center gap-2 text-faint">
        <span className={`size-1.5 rounded-full ${working.length > 0 ? 'bg-blue' : 'bg-edge'}`} />
        {working.length > 0 ? t('Working now') : t('Nobody is working on a task')}
      </span>
      {working.map((entry) => (
        <Worker key={entry.id} {...entry} />
      ))}
      {unlisted > 0 && (
        <span className="text-faint">{t('and {n, number} more in progress', { n: unlisted })}</span>
      )}
      <span className="grow" />
      {screen !== 'epic' && <DispatcherSwitch />}
      <QueueButton />
    </aside>
  );
}
