'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Message } from '../controls/message.tsx';
import { t } from './messages.ts';

/** What shows in place of a page that threw. */
export default function Crash({ error }: { error: Error }): ReactNode {
  return (
    <main className="flex h-dvh">
      <Message icon={TriangleAlert} title={t('The board stopped working')}>
        <p>{error.message}</p>
        <Button onClick={() => location.reload()}>{t('Reload')}</Button>
      </Message>
    </main>
  );
}
