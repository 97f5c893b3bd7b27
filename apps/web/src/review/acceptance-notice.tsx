import type { RecordedAcceptance } from '@vibe/core/internal';
import { clsx } from 'clsx';
import { ChevronDown, ChevronUp, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../controls/button.tsx';
import { CheckOutput } from '../evidence/check-output.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { TONE_TEXT_CLASSES } from '../task/tones.ts';
import { cancelJob } from '../team-board/jobs.ts';
import { mayWrite } from '../team-board/rights.ts';
import { useTeam } from '../team-board/team.ts';
import { ACCEPT_DISPLAYS, useAcceptState, type AcceptState } from './accept-state.ts';
import { Byline } from './handoff.tsx';
import { t } from './messages.ts';
import { headingOf, remedyOf } from './refusals.ts';
import { UpdateButton } from './update-button.tsx';

interface AcceptanceNoticeProps extends TaskProps {
  /** Its border and padding: a banner's, or a box's. */
  className: string;
  /** Opens the form with the other ways to accept. Without it, that is not offered. */
  onOtherWays?: () => void;
  /** Called once a run has begun to update the work. */
  onUpdate?: () => void;
}

interface RecordProps extends AcceptanceNoticeProps {
  acceptance: RecordedAcceptance;
}

function Refused({ task, acceptance, className, onOtherWays, onUpdate }: RecordProps): ReactNode {
  const [open, setOpen] = useState(true);
  const { refusal } = acceptance;
  if (!refusal) return null;
  return (
    <div
      role="alert"
      className={clsx('flex gap-2.5 overflow-y-auto border-red/30 bg-red/6', className)}
    >
      <TriangleAlert className="mt-0.75 text-red" />
      <div className="h-fit min-w-0 flex-1 space-y-1.5">
        <div className="flex flex-wrap items-baseline gap-x-2">
          <h3 className="font-semibold">{headingOf(refusal.code)}</h3>
          <span className="text-xs text-soft [&_time]:text-soft">
            <Byline {...acceptance} />
          </span>
        </div>
        {open && (
          <>
            <p className="wrap-anywhere text-soft">
              {refusal.message} {remedyOf(refusal)}
            </p>
            {refusal.checks?.map(({ name, log }) => log && <CheckOutput key={name} log={log} />)}
            {mayWrite() && (
              <div className="flex flex-wrap gap-1.5 pt-0.5 empty:hidden">
                {refusal.canUpdate && <UpdateButton id={task.id} onStarted={onUpdate} />}
                {onOtherWays && <Button onClick={onOtherWays}>{t('Accept another way…')}</Button>}
              </div>
            )}
          </>
        )}
      </div>
      <IconButton
        icon={open ? ChevronUp : ChevronDown}
        label={t('Details')}
        aria-expanded={open}
        className="-my-1 -mr-1.5"
        onClick={() => setOpen(!open)}
      />
    </div>
  );
}

type ProgressState = Exclude<AcceptState, 'sent' | 'refused'>;

const explanations = (): Record<ProgressState, string> => ({
  queued: t('It waits for a worker. Sending the task back cancels it.'),
  started: t('You can go on to another task meanwhile.'),
  landing: t('The merge is landing on the base.'),
  interrupted: t('Its process ended before it had finished. Accept again to finish it.'),
});

function Progress(props: RecordProps & { state: ProgressState }): ReactNode {
  const { task, acceptance, state, className } = props;
  const { icon: Icon, tone, label } = ACCEPT_DISPLAYS[state];
  const waitingJob = useTeam()?.jobs.find(
    (job) => job.operation === 'acceptTask' && job.task === task.id && !job.worker && !job.error,
  );
  const isActive = tone === 'active';
  return (
    <div
      className={clsx(
        'flex items-center gap-2.5 text-xs',
        isActive ? 'bg-accent/6' : 'border-honey/40 bg-honey/12',
        className,
      )}
    >
      <Icon className={clsx(TONE_TEXT_CLASSES[tone], isActive && 'animate-spin')} />
      <div className="flex min-w-0 flex-1 flex-wrap gap-x-2 text-soft [&_time]:text-soft">
        <output>
          <span className="font-semibold text-ink">{label()}</span> · {explanations()[state]}
        </output>
        <Byline {...acceptance} />
      </div>
      {waitingJob && mayWrite() && (
        <Button className="-my-1" onClick={() => void cancelJob(waitingJob)}>
          {t('Cancel')}
        </Button>
      )}
    </div>
  );
}

/** What a task records of its accept: how far that has come, or why it was refused and what can be done. */
export function AcceptanceNotice(props: AcceptanceNoticeProps): ReactNode {
  const state = useAcceptState(props.task);
  const { acceptance } = props.task;
  if (!acceptance || !state || state === 'sent') return null;
  if (state === 'refused') return <Refused {...props} acceptance={acceptance} />;
  return <Progress {...props} acceptance={acceptance} state={state} />;
}
