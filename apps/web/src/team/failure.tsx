import { Refusal } from '@vibe/core/internal';
import { TriangleAlert, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHINESE_REFUSALS } from '../api/chinese-refusals.ts';
import { Button } from '../controls/button.tsx';
import { Message } from '../controls/message.tsx';
import { language } from '../language/language.ts';
import { CHINESE_CAUSES, t } from './messages.ts';

/** Why something failed, and what to do about it. */
export function reasonOf(error: Error): string {
  if (!(error instanceof Refusal)) return t('The server can’t be reached.');
  const english = `${error.message} ${error.suggestion}`;
  if (language.get() === 'en') return english;
  return (
    CHINESE_CAUSES[error.message] ?? `${CHINESE_REFUSALS[error.code] ?? ''}\n${english}`.trim()
  );
}

/** The reason under a control whose action has failed. */
export function Failure({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <p role="alert" className="basis-full text-xs leading-4.5 wrap-anywhere text-red">
        {reasonOf(error)}
      </p>
    )
  );
}

interface PendingProps {
  query: { error: Error | null; refetch: () => unknown };
}

/** What shows until a query has data: a skeleton, or why it failed. */
export function Pending({ query: { error, refetch } }: PendingProps): ReactNode {
  if (!error) {
    return (
      <div aria-busy className="h-28 w-full animate-pulse rounded-xl bg-hover">
        <span className="sr-only">{t('Loading')}</span>
      </div>
    );
  }
  return (
    <Message
      icon={error instanceof Refusal ? TriangleAlert : WifiOff}
      title={t('This can’t be loaded')}
    >
      <p role="alert">{reasonOf(error)}</p>
      <Button onClick={() => void refetch()}>{t('Try again')}</Button>
    </Message>
  );
}
