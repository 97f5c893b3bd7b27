import { expectsCode, isUnfinished } from '@vibe/core/internal';
import { useEffect, type ReactNode } from 'react';
import { useSettingsFor } from '../api/project.ts';
import { Section, type TaskProps } from '../task-panel/section.tsx';
import { nameOf } from '../task/authors.ts';
import { isLocked } from '../team-board/rights.ts';
import { Ago } from '../view/time.tsx';
import { CheckList, RunChecksButton } from './check-list.tsx';
import { useEvidence } from './load-evidence.ts';
import { t } from './messages.ts';

/** A task's evidence, its waiver, and the way to run the checks. Work that is handed in also says if there are none. */
export function ChecksSection({ task }: TaskProps): ReactNode {
  const { id, type, status, waiver, archived, run, handIn, updatedAt } = task;
  const { checks: configuredChecks = {} } = useSettingsFor(id);
  const { data, error, refetch } = useEvidence(task);
  // An edit such as a new branch changes which code the evidence is compared with.
  useEffect(() => {
    if (updatedAt) void refetch({ cancelRefetch: false });
  }, [updatedAt, refetch]);
  // A team's board may know the repo's checks only by their evidence.
  const hasChecks = (data?.checks ?? Object.keys(configuredChecks)).length > 0;
  const needsChecks = expectsCode(type) || Boolean(handIn?.commit);
  const showList = hasChecks && (task.checks.length > 0 || (!archived && needsChecks));
  const hasNone = data?.state === null && (status === 'review' || run?.outcome === 'passed');
  if (!showList && !waiver && !hasNone) return null;
  // An unfinished run checks its own work, in a worktree that an agent may be writing to.
  const action = showList && !isLocked(task) && !isUnfinished(run) && (
    <RunChecksButton id={id} variant="ghost" />
  );
  return (
    <Section title={t('Checks')} action={action}>
      {showList && <CheckList evidence={data} error={error} />}
      {hasNone && (
        <p className="rounded-lg border border-dashed px-2.5 py-2 text-xs text-soft">
          {t('The project names no checks, so none ran.')}
        </p>
      )}
      {waiver && (
        <p className="mt-1.5 rounded-lg bg-honey/12 px-2.5 py-2 text-xs wrap-anywhere">
          <span className="font-medium text-amber">
            {t('Waived by {name}:', { name: nameOf(waiver.by) })}
          </span>{' '}
          {waiver.reason} · <Ago at={waiver.at} />
        </p>
      )}
    </Section>
  );
}
