import { useMemo, type ReactNode } from 'react';
import { Diff } from 'react-diff-view';
import { drawHunks } from '../diff/draw-hunks.tsx';
import { hunksOf } from '../diff/hunks.ts';
import { useLayout } from '../diff/layout.ts';
import { useTokens } from '../diff/tokens.ts';
import { t } from './messages.ts';
import { patchOf } from './patch.ts';

/** The lines that differ between two versions of a document, with the changed words marked. */
export function Differences({ before, after }: { before: string; after: string }): ReactNode {
  const layout = useLayout();
  const patch = useMemo(() => patchOf(before, after), [before, after]);
  const hunks = useMemo(() => hunksOf(patch ?? '', layout), [patch, layout]);
  // With no name there is no grammar: colours would hide the changed words of prose.
  const tokens = useTokens('', hunks);
  if (!patch) {
    return (
      <p className="rounded-lg border border-dashed p-6 text-center text-soft">
        {patch === null
          ? t('Too much has changed to compare. Read each version instead.')
          : t('These two are the same.')}
      </p>
    );
  }
  return (
    <div className="overflow-hidden rounded-lg border bg-surface [&_.diff-gutter]:cursor-default">
      <Diff
        diffType="modify"
        viewType={layout}
        hunks={hunks}
        tokens={tokens}
        renderGutter={({ renderDefault, change, side }) => (
          <span>
            {layout === 'unified' && change.type === 'delete'
              ? side === 'new' && change.lineNumber
              : renderDefault()}
          </span>
        )}
      >
        {drawHunks}
      </Diff>
    </div>
  );
}
