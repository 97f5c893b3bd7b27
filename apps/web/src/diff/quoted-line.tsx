import type { ReactNode } from 'react';
import { t } from './messages.ts';
import type { LinePlace } from './places.ts';

/** The line that a comment is about, for where the diff is not beside it. */
export function QuotedLine({ place }: { place: LinePlace }): ReactNode {
  const { file, line, side, code } = place;
  return (
    <div className="min-w-0 rounded-md bg-lane px-2 py-1 font-mono text-[11px] leading-4">
      <p className="wrap-anywhere text-soft">
        {file}:{line} {side === 'old' && t('(removed)')}
      </p>
      {code && <p className="truncate">{code}</p>}
    </div>
  );
}
