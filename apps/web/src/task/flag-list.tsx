import { clsx } from 'clsx';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from './messages.ts';

const MAX_ON_CARD = 2;

/** Points out what green checks don't tell of some work, such as changed test settings or no change at all. */
export function FlagList({ flags, compact }: { flags: string[]; compact?: boolean }): ReactNode {
  if (flags.length === 0) return null;
  const shown = compact ? flags.slice(0, MAX_ON_CARD) : flags;
  return (
    <div
      className={clsx(
        'space-y-1 bg-honey/12',
        compact ? 'rounded-md p-2 text-[11px] leading-4' : 'rounded-lg px-3 py-2.5 text-xs',
      )}
    >
      <p className="flex items-center gap-1.5 font-medium text-amber">
        <Flag className="size-3" />
        {compact ? t('Worth a look') : t('Worth a look before you accept')}
      </p>
      <ul className="space-y-0.5 wrap-anywhere">
        {shown.map((flag) => (
          <li key={flag} className={clsx(compact && 'line-clamp-2')}>
            {flag}
          </li>
        ))}
      </ul>
      {flags.length > shown.length && (
        <p className="text-soft">{t('and {n} more', { n: flags.length - shown.length })}</p>
      )}
    </div>
  );
}
