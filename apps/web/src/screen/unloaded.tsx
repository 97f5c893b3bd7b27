import { TriangleAlert, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUnreachable, reasonOf, refusalOf } from '../api/failure.ts';
import { Button } from '../controls/button.tsx';
import { Message } from '../controls/message.tsx';
import { t } from './messages.ts';

/** The classes of the skeleton blocks that stand in for a table while it loads. */
export const ROW_BLOCKS = ['h-6 w-1/2', 'h-6 w-2/3', 'h-6 w-2/5', 'h-6 w-3/5', 'h-6 w-1/3'];

interface UnloadedProps {
  /** The heading over the reason, should it fail. */
  failure: string;
  query: { error: unknown; refetch: () => unknown };
  /** The classes of each grey block that stands in for the content. */
  blocks: readonly string[];
}

/** What a screen shows until its data has come: a skeleton, or why loading failed. */
export function Unloaded({ failure, query: { error, refetch }, blocks }: UnloadedProps): ReactNode {
  if (error) {
    return (
      <Message icon={isUnreachable(error) ? WifiOff : TriangleAlert} title={failure}>
        <p role="alert">{reasonOf(error)}</p>
        <p className="empty:hidden">{refusalOf(error)?.suggestion}</p>
        <Button onClick={() => void refetch()}>{t('Try again')}</Button>
      </Message>
    );
  }
  return (
    <div aria-busy className="min-h-0 flex-1 animate-pulse space-y-3 overflow-hidden p-4">
      <span className="sr-only">{t('Loading')}</span>
      {blocks.map((block, index) => (
        <div key={index} className={`rounded-md bg-hover ${block}`} />
      ))}
    </div>
  );
}
