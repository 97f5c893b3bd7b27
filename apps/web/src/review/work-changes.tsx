import type { UseQueryResult } from '@tanstack/react-query';
import { FileQuestion, FileX } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useProject } from '../api/project.ts';
import { Message } from '../controls/message.tsx';
import type { Work } from '../diff/changed-file.ts';
import { DiffView } from '../diff/diff-view.tsx';
import { Unloaded } from '../screen/unloaded.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { mayWrite } from '../team-board/rights.ts';
import { t } from './messages.ts';
import { nameList } from './names.ts';

const BLOCKS = ['h-5 w-48', 'h-48'];

function NoDiff({ missing }: Pick<Work, 'missing'>): ReactNode {
  const { team } = useProject();
  if (!missing)
    return (
      <Message icon={FileX} title={t('No changes to show')}>
        <p>{t('This task has changed no file.')}</p>
      </Message>
    );
  return (
    <Message icon={FileQuestion} title={t('The changes can’t be shown here')}>
      <p>
        {team
          ? t('This task has work, but its diff has not reached the server.')
          : t('This task has work, but it is in another clone.')}
      </p>
    </Message>
  );
}

/** A task's diff, or why there is none. */
export function WorkChanges({ task, work }: TaskProps & { work: UseQueryResult<Work> }): ReactNode {
  const { id, activity, status } = task;
  const sent = useMemo(() => activity.filter(({ place }) => place), [activity]);
  if (!work.data)
    return <Unloaded failure={t('The changes can’t be loaded')} query={work} blocks={BLOCKS} />;
  const { diff, missing, leftOut } = work.data;
  return (
    <div className="space-y-2 border-t pt-3">
      {leftOut.length > 0 && (
        <p className="text-xs wrap-anywhere text-faint">
          {t.rich('Left out, as these changes are not this task’s: {files}', {
            files: <code>{nameList(leftOut)}</code>,
          })}
        </p>
      )}
      {diff && diff.files.length > 0 ? (
        <DiffView id={id} changes={diff} sent={sent} inReview={status === 'review' && mayWrite()} />
      ) : (
        <NoDiff missing={missing} />
      )}
    </div>
  );
}
