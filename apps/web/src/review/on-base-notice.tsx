import { GitCommitHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from './messages.ts';
import { nameList, shortCommit } from './names.ts';

interface OnBaseNoticeProps {
  /** The task's commits that its base has already. */
  commits: readonly string[] | undefined;
  base: string | null | undefined;
}

/** Warns of work that was committed straight to the base, and so is there whatever the review decides. */
export function OnBaseNotice({ commits = [], base }: OnBaseNoticeProps): ReactNode {
  if (commits.length === 0) return null;
  const title = t('Already on {base}, without review', { base: base ?? t('the base') });
  return (
    <section
      aria-label={title}
      className="flex gap-2.5 rounded-lg border border-red/30 bg-red/6 px-3 py-2.5"
    >
      <GitCommitHorizontal className="mt-0.75 text-red" />
      <div className="min-w-0 wrap-anywhere">
        <h3 className="font-semibold">{title}</h3>
        <p className="text-soft">
          {t.rich(
            '{n, plural, one {The commit {commits} stays} other {The commits {commits} stay}} there even if the task is sent back.',
            {
              n: commits.length,
              commits: <code className="text-xs">{nameList(commits.map(shortCommit))}</code>,
            },
          )}
        </p>
      </div>
    </section>
  );
}
