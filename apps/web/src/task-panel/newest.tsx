import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { t } from './messages.ts';

const PAGE_SIZE = 100;

interface NewestProps<Item> {
  items: readonly Item[];
  /** How many to show at first. */
  count: number;
  children: (shown: Item[]) => ReactNode;
}

/** The end of a long list, with a button for what came before. New items push none out. */
export function Newest<Item>({ items, count, children }: NewestProps<Item>): ReactNode {
  const [hidden, setHidden] = useState(Math.max(0, items.length - count));
  return (
    <>
      {hidden > 0 && (
        <Button
          variant="ghost"
          className="-ml-2.5"
          onClick={() => setHidden(Math.max(0, hidden - PAGE_SIZE))}
        >
          {t('Show earlier ({n, number})', { n: hidden })}
        </Button>
      )}
      {children(items.slice(hidden))}
    </>
  );
}
