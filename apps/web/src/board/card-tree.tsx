import type { Card } from '@vibe/api';
import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { TaskLine } from '../task/task-line.tsx';
import { navigate } from '../view/address.ts';
import { createSignal, useSignal } from '../view/signal.ts';
import { t } from './messages.ts';

// Kept outside the card, which is unmounted when it scrolls away or changes column.
const collapsed = createSignal<readonly string[]>([]);

/** A card's subtasks, with how many are finished. */
export function CardTree({ card }: { card: Card }): ReactNode {
  const { id, tree, childCount, closedChildCount } = card;
  const ids = useSignal(collapsed);
  const open = !ids.includes(id);
  const unlisted = childCount - tree.filter(({ depth }) => depth === 0).length;
  return (
    <div className="relative -mx-1 text-xs">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => collapsed.set(open ? [...ids, id] : ids.filter((other) => other !== id))}
        className="flex h-6 w-full items-center gap-2 rounded-md px-1 text-faint hover:bg-hover"
      >
        <ChevronRight className={clsx('transition-transform', open && 'rotate-90')} />
        <span className="sr-only">
          {t('Subtasks, {closed} of {all} finished', { closed: closedChildCount, all: childCount })}
        </span>
        <span aria-hidden className="tabular-nums">
          {closedChildCount}/{childCount}
        </span>
        <span className="h-1 flex-1 overflow-hidden rounded-full bg-line">
          <span
            className="block h-full bg-green"
            style={{ width: `${(100 * closedChildCount) / childCount}%` }}
          />
        </span>
      </button>
      {open && (
        <ul className="text-soft">
          {tree.map((line) => (
            <li key={line.id} style={{ paddingLeft: line.depth * 16 }}>
              <TaskLine task={line} className="h-6 px-1" />
            </li>
          ))}
          {unlisted > 0 && (
            <li>
              <button
                type="button"
                onClick={() => navigate({ task: id })}
                className="h-6 px-1 text-faint hover:text-ink"
              >
                {t('and {n, number} more', { n: unlisted })}
              </button>
            </li>
          )}
        </ul>
      )}
    </div>
  );
}
