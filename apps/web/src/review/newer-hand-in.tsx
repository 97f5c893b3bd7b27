import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { t } from './messages.ts';

/** Says that the diff on screen is an earlier hand-in's, and leads to the new one. */
export function NewerHandIn({ onShow }: { onShow: () => void }): ReactNode {
  return (
    <div
      role="alert"
      className="flex flex-wrap items-center gap-x-2.5 gap-y-1.5 border-b border-honey/40 bg-honey/12 px-3 py-2.5 sm:px-4"
    >
      <p className="min-w-60 flex-1">
        <span className="font-semibold">{t('The task has been handed in again.')}</span>{' '}
        {t(
          'The diff is still the earlier hand-in’s. The handoff and the checks are the new one’s.',
        )}
      </p>
      <Button variant="primary" onClick={onShow}>
        <RefreshCw /> {t('Show the new hand-in')}
      </Button>
    </div>
  );
}
