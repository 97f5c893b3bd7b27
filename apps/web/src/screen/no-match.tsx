import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Message } from '../controls/message.tsx';
import { navigate, NO_FILTERS } from '../view/address.ts';
import { t } from './messages.ts';

/** Stands in for tasks when the filters let none through. */
export function NoMatch(): ReactNode {
  return (
    <Message icon={SearchX} title={t('No task matches')}>
      <p>{t('Try fewer filters, or other words.')}</p>
      <Button onClick={() => navigate(NO_FILTERS)}>{t('Clear the filters')}</Button>
    </Message>
  );
}
