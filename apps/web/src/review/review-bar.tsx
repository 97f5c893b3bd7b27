import { ArrowLeft, ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { TaskHeading } from '../task/task-heading.tsx';
import { navigate, useView } from '../view/address.ts';
import { useCommands } from '../view/commands.ts';
import { t } from './messages.ts';
import { openReview, useQueue } from './queue.ts';

const toInbox = (): void => navigate({ screen: 'inbox', task: undefined });

/** Which task is under review, and the ways to its neighbours in the queue. */
export function ReviewBar({ task }: TaskProps): ReactNode {
  const { id } = task;
  const { position = 0, total = 0, previous, next } = useQueue(id) ?? {};
  const goTo = (other: string | undefined) => (): void => {
    if (other) openReview(other);
  };
  const openTask = (): void => navigate({ task: id });
  const shared = { group: t('Review'), enabled: !useView().task };
  useCommands([
    { ...shared, title: t('Next task in review'), keys: 'j', run: goTo(next) },
    { ...shared, title: t('Previous task in review'), keys: 'k', run: goTo(previous) },
    { ...shared, title: t('Open the task'), keys: 't', run: openTask },
    { ...shared, title: t('Back to the inbox'), keys: 'escape', run: toInbox },
  ]);
  return (
    <div className="flex min-h-11 items-center gap-2 border-b px-1.5 sm:px-2.5">
      <IconButton icon={ArrowLeft} label={t('Back to the inbox')} onClick={toInbox} />
      <TaskHeading task={task} onOpen={openTask} />
      {(previous ?? next) && (
        <div className="flex shrink-0 items-center">
          <span className="mr-1 text-xs text-faint tabular-nums">
            {position > 0
              ? t('{position, number} of {total, number}', { position, total })
              : t('{total, number} to review', { total })}
          </span>
          <IconButton
            icon={ChevronUp}
            label={t('Previous task in review')}
            disabled={!previous}
            onClick={goTo(previous)}
          />
          <IconButton
            icon={ChevronDown}
            label={t('Next task in review')}
            disabled={!next}
            onClick={goTo(next)}
          />
        </div>
      )}
    </div>
  );
}
