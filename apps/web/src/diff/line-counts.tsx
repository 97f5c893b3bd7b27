import type { ReactNode } from 'react';
import { t } from './messages.ts';

/** How many lines were added and removed. */
export function LineCounts({ added, removed }: { added: number; removed: number }): ReactNode {
  return (
    <span
      title={t('Lines: {added, number} added, {removed, number} removed', { added, removed })}
      className="flex shrink-0 gap-1.5 font-mono text-[11px] empty:hidden"
    >
      {added > 0 && <span className="text-green">+{added}</span>}
      {removed > 0 && <span className="text-red">−{removed}</span>}
    </span>
  );
}
