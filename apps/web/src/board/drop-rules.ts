import type { Card } from '@vibe/api';
import { canMove, FLOWS, type Flow, type Status } from '@vibe/core/internal';
import type { Place } from '../changes/preview.ts';
import { isUnsaved } from '../changes/task-writes.ts';
import { isLocked } from '../team-board/rights.ts';

/** The column, and the position in it, where a dragged card would land. */
export interface DropTarget extends Place {
  status: Status;
}

/** Whether a card can be picked up at all. */
export function isMovable(flow: Flow, card: Card): boolean {
  return !isLocked(card) && !isUnsaved(card.id) && FLOWS[flow][card.status].length > 0;
}

/** Whether the column for `status` takes a dragged card. The card's current column always does, so that it can be reordered. */
export function acceptsDrop(flow: Flow, card: Card, status: Status): boolean {
  return status === card.status || canMove(flow, card.status, status);
}

/** Whether a drop target is where the card is already, in a column that has `cards`. */
export function isCurrentPosition(
  { id }: Card,
  { before, after }: DropTarget,
  cards: readonly Card[],
): boolean {
  const index = cards.findIndex((card) => card.id === id);
  if (index < 0) return false;
  if (before) return before === cards[index + 1]?.id;
  // A target with neither neighbour is a column with no other card, so the card can't move within it.
  return !after || after === cards[index - 1]?.id;
}

/** The drop target under a point on the screen, among the cards other than the dragged one. */
export function dropTargetAt(x: number, y: number, draggedId: string): DropTarget | null {
  const column = [...document.querySelectorAll<HTMLElement>('section[data-status]')].find(
    (section) => {
      // Half the gap on each side counts, so that a drop between two columns is not lost.
      const { left, right, top } = section.getBoundingClientRect();
      return x >= left - 4 && x <= right + 4 && y >= top;
    },
  );
  if (!column) return null;
  const status = column.dataset.status as Status;
  const others = [...column.querySelectorAll<HTMLElement>('[data-task-id]')].filter(
    (card) => card.dataset.taskId !== draggedId,
  );
  const below = others.find((card) => {
    const { top, height } = card.getBoundingClientRect();
    return y < top + height / 2;
  });
  if (below) return { status, before: below.dataset.taskId };
  return { status, after: others.at(-1)?.dataset.taskId };
}
