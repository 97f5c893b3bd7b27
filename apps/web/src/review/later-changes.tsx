import { reviewIdOf } from '@vibe/core/internal';
import { LoaderCircle, PackagePlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client.ts';
import { reasonOf, refusalOf } from '../api/failure.ts';
import { pollUntilDone } from '../api/pending.ts';
import { useProject } from '../api/project.ts';
import { write } from '../changes/write.ts';
import { Button } from '../controls/button.tsx';
import type { Work } from '../diff/changed-file.ts';
import { PrintedText } from '../evidence/check-output.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { isUnderWay, useAcceptState } from './accept-state.ts';
import { refreshWork } from './load-work.ts';
import { t } from './messages.ts';
import { nameList, shortCommit } from './names.ts';

interface HandInAgainProps extends TaskProps {
  /** Called once the later changes have become a new hand-in. */
  onHandedIn: () => void;
}

function Failure({ error }: { error: unknown }): ReactNode {
  const checks = refusalOf(error)?.checks ?? [];
  return (
    <div role="alert" className="space-y-1.5">
      <p className="whitespace-pre-line">
        <span className="font-medium text-red">{t('Not handed in:')}</span> {reasonOf(error)}
      </p>
      {checks.map(({ name, output }) => output && <PrintedText key={name} text={output} />)}
    </div>
  );
}

function HandInAgain({ task, onHandedIn }: HandInAgainProps): ReactNode {
  const { id } = task;
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const accepting = isUnderWay(useAcceptState(task));

  const send = async () => {
    const answer = await pollUntilDone(() => api.review.handInAgain.mutate({ id }));
    if ('task' in answer && reviewIdOf(answer.task) !== reviewIdOf(task)) onHandedIn();
    else await refreshWork(id);
    return answer;
  };
  const handIn = async (): Promise<void> => {
    setBusy(true);
    setError(undefined);
    const outcome = await write({ id }, send, { quiet: true, unqueued: true });
    if (!outcome.ok) setError(outcome.error);
    setBusy(false);
  };

  return (
    <>
      <Button disabled={busy || accepting} onClick={() => void handIn()}>
        {busy ? <LoaderCircle className="animate-spin" /> : <PackagePlus />}
        {t('Hand in with these changes')}
      </Button>
      {error !== undefined && <Failure error={error} />}
    </>
  );
}

/** Names the commits and files that came after a task's hand-in, and offers to make them a new one. */
export function LaterChanges({
  later: { commits, files },
  ...props
}: HandInAgainProps & { later: NonNullable<Work['later']> }): ReactNode {
  const { team } = useProject();
  return (
    <section
      aria-label={t('Changed since the hand-in')}
      className="space-y-2 rounded-lg bg-honey/12 px-3 py-2.5 text-xs wrap-anywhere"
    >
      <p>
        <span className="font-medium text-amber">{t('Changed since the hand-in')}</span> ·{' '}
        {t.rich('Neither shown below nor merged: {files}', {
          files: <code>{nameList(files)}</code>,
        })}
      </p>
      <ul className="space-y-0.5 empty:hidden">
        {commits.map(({ sha, message }) => (
          <li key={sha}>
            <code className="text-soft">{shortCommit(sha)}</code> {message}
          </li>
        ))}
      </ul>
      {team ? (
        <p>
          {t.rich('To hand them in, run {command} in the clone that has them.', {
            command: <code className="select-all">{`vibe review ${props.task.id} --hand-in`}</code>,
          })}
        </p>
      ) : (
        <HandInAgain {...props} />
      )}
    </section>
  );
}
