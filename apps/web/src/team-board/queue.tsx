import { Refusal } from '@vibe/core/internal';
import { clsx } from 'clsx';
import { CircleX, Server, ServerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { reasonOf } from '../api/failure.ts';
import { Banner } from '../app/banner.tsx';
import { Modal } from '../controls/modal.tsx';
import { pageUrl } from '../team/address.ts';
import { useView } from '../view/address.ts';
import { useCommand } from '../view/commands.ts';
import { createSignal, useSignal } from '../view/signal.ts';
import { JobRow, jobDisplay } from './job-rows.tsx';
import { t } from './messages.ts';
import type { TeamProps } from './parts.tsx';
import { mayWrite } from './rights.ts';
import { WorkerRow } from './worker-row.tsx';

const LINK = 'text-link underline underline-offset-2';
const HEADING = 'mb-1.5 text-xs font-semibold text-soft';

const isOpen = createSignal(false);
const show = (): void => isOpen.set(true);
const hide = (): void => isOpen.set(false);

function HowToStart({ team }: TeamProps): ReactNode {
  if (!mayWrite()) return t('A member of the board can start one.');
  return t.rich('Make a token in <link>Tokens</link>, and run this in a clone: {command}', {
    link: (label) => (
      <a href={pageUrl('tokens', team.board)} className={LINK}>
        {label}
      </a>
    ),
    command: (
      <code className="text-xs text-ink select-all">
        {`VIBE_URL=${location.origin} VIBE_TOKEN=<token> vibe worker`}
      </code>
    ),
  });
}

function QueueDialog({ team }: TeamProps): ReactNode {
  const { workers, jobs } = team;
  return (
    <Modal
      title={t('Workers and queue')}
      subtitle={t('Workers carry out runs, checks and merges.')}
      onClose={hide}
    >
      <h3 className={HEADING}>{t('Workers')}</h3>
      <ul aria-label={t('Workers')} className="mb-4 divide-y rounded-lg border">
        {workers.map((worker) => (
          <WorkerRow key={worker.id} team={team} worker={worker} onOpen={hide} />
        ))}
        {workers.length === 0 && (
          <li className="px-3 py-2 wrap-anywhere [&_code]:mt-1.5 [&_code]:block">
            <p className="font-medium">{t('No worker is connected')}</p>
            <p className="text-xs text-soft">
              <HowToStart team={team} />
            </p>
          </li>
        )}
      </ul>
      <h3 className={HEADING}>{t('Queue')}</h3>
      <ul aria-label={t('Queue')} className="divide-y rounded-lg border">
        {jobs.map((job) => (
          <JobRow key={job.id} team={team} job={job} onOpen={hide} />
        ))}
        {jobs.length === 0 && <li className="px-3 py-2 text-soft">{t('Nothing is queued.')}</li>}
      </ul>
    </Modal>
  );
}

/** Counts the workers and the jobs, and opens the list of them. */
export function QueueButton({ team }: TeamProps): ReactNode {
  const { workers, jobs } = team;
  const open = useSignal(isOpen);
  useCommand({ group: t('Team'), title: t('Show the workers and the queue'), run: show });
  const failed = jobs.filter(({ error }) => error).length;
  const queued = jobs.filter(({ error, worker }) => !error && !worker).length;
  const Icon = workers.length > 0 ? Server : ServerOff;
  return (
    <div className="sticky -right-4 -mr-4 shrink-0 bg-canvas px-2">
      <button
        type="button"
        aria-haspopup="dialog"
        title={t('Workers and queue')}
        onClick={show}
        className="flex h-7 items-center gap-1.5 rounded-md px-2 text-soft -outline-offset-2 hover:bg-hover"
      >
        <Icon className={clsx(workers.length > 0 && 'text-green')} />
        {t('{n, plural, =0 {No worker} one {# worker} other {# workers}}', { n: workers.length })}
        {queued > 0 && (
          <span className="text-amber"> · {t('{n, number} queued', { n: queued })}</span>
        )}
        {failed > 0 && (
          <span className="text-red"> · {t('{n, number} failed', { n: failed })}</span>
        )}
      </button>
      {open && <QueueDialog team={team} />}
    </div>
  );
}

/** Says plainly that jobs wait with no worker to take them, and that the reader's own has failed. */
export function QueueBanners({ team }: TeamProps): ReactNode {
  const { workers, jobs, you } = team;
  const stuck = workers.length === 0 ? jobs.filter(({ error }) => !error).length : 0;
  const { screen, at } = useView();
  // The review screen tells of its own task's failures, with what can be done about them.
  const isOnReview = (task: string | null): boolean =>
    screen === 'review' && at !== undefined && Boolean(task?.startsWith(at));
  // A refused accept shows on its task, in the inbox and on the card.
  const failed = jobs.findLast(
    ({ error, by, task, operation }) =>
      error && by === you && operation !== 'acceptTask' && !isOnReview(task),
  );
  const details = (
    <button type="button" className={`${LINK} ml-1`} onClick={show}>
      {t('Show the queue')}
    </button>
  );
  return (
    <>
      {stuck > 0 && (
        <Banner
          icon={ServerOff}
          title={t(
            'No worker is connected, so {n, plural, one {# job waits} other {# jobs wait}}.',
            { n: stuck },
          )}
        >
          <HowToStart team={team} /> {details}
        </Banner>
      )}
      {failed?.error && (
        <Banner icon={CircleX} title={jobDisplay(failed).label}>
          · {reasonOf(Refusal.of(failed.error))} {details}
        </Banner>
      )}
    </>
  );
}
