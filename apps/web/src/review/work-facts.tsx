import type { RunBrief } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import type { Changes } from '../diff/changed-file.ts';
import { costOf } from '../run/status-display.ts';
import { Fact, type TaskProps } from '../task-panel/section.tsx';
import { VerdictBadge } from '../task/badges.tsx';
import { t } from './messages.ts';

interface WorkFactsProps extends TaskProps {
  runs: readonly RunBrief[];
  changes: Changes | null | undefined;
}

const code = (text: string): ReactNode => <code className="text-xs">{text}</code>;

/** Which commit was handed in, where it goes, its verdict and what all of the task's runs cost. */
export function WorkFacts({ task, runs, changes }: WorkFactsProps): ReactNode {
  const { verdict, verdictReason, merge, status } = task;
  const handIn = status === 'review' || status === 'done' ? task.handIn : undefined;
  const { branch, base } = changes ?? (handIn?.commit ? handIn : task);
  const behind = changes?.behind ?? 0;
  const cost = costOf(runs.reduce((sum, { costUsd }) => sum + costUsd, 0));
  return (
    <dl className="empty:hidden">
      <Fact name={t('Verdict')}>
        {verdict === 'cannot'
          ? `${t('Can’t be verified')}: ${verdictReason ?? ''}`
          : verdict && <VerdictBadge verdict={verdict} />}
      </Fact>
      <Fact name={t('Handed in')}>{handIn?.commit && code(handIn.commit.slice(0, 12))}</Fact>
      <Fact name={t('Branch')}>{branch && code(branch)}</Fact>
      <Fact name={t('Base')}>
        {(changes ?? handIn?.commit ?? branch) && base && (
          <>
            {code(base)}
            {behind > 0 && (
              <span className="text-xs text-faint">
                {' '}
                · {t('{n, plural, one {# newer commit} other {# newer commits}}', { n: behind })}
              </span>
            )}
          </>
        )}
      </Fact>
      <Fact name={t('Merged as')}>
        {merge && merge.how !== 'pr' && code(merge.commit.slice(0, 12))}
      </Fact>
      <Fact name={t('Cost')}>
        {cost && t('{cost} in {n, plural, one {# run} other {# runs}}', { cost, n: runs.length })}
      </Fact>
    </dl>
  );
}
