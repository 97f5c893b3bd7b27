import type { Card } from '@vibe/api';
import type { Flow, Status } from '@vibe/core/internal';
import { moveTask, prompt } from '../changes/move.ts';
import { isUnsaved } from '../changes/task-writes.ts';
import { statusName } from '../task/names.ts';
import { navigate } from '../view/address.ts';
import { useCommands, type Command } from '../view/commands.ts';
import { createSignal } from '../view/signal.ts';
import { isMovable, takesDrop, type Spot } from './drop-rules.ts';
import type { Lanes } from './lanes.ts';
import { selectColumn } from './select-column.ts';
import { t } from './messages.ts';

/** The card, by id or by row, that should take the focus as soon as it is in this column. */
export const wantedFocus = createSignal<{ status: Status; id?: string; row?: number } | null>(null);

/** What a screen reader is told about the latest move by keyboard. */
export const announcement = createSignal('');

/** The board that the keys act on. */
export interface KeyedBoard {
  flow: Flow;
  lanes: Lanes;
  /** The columns on screen, from left to right. */
  statuses: readonly Status[];
  /** The task in the panel. */
  openId?: string;
}

interface Step {
  across: boolean;
  by: 1 | -1;
}

const DIRECTIONS = [
  { go: 'Next card', take: 'Move the card down', keys: ['arrowdown', 'j'], across: false, by: 1 },
  { go: 'Previous card', take: 'Move the card up', keys: ['arrowup', 'k'], across: false, by: -1 },
  {
    go: 'Column to the left',
    take: 'Move the card left',
    keys: ['arrowleft', 'h'],
    across: true,
    by: -1,
  },
  {
    go: 'Column to the right',
    take: 'Move the card right',
    keys: ['arrowright', 'l'],
    across: true,
    by: 1,
  },
] as const;

function columnsToward({ statuses }: KeyedBoard, from: Status, by: Step['by']): Status[] {
  const index = statuses.indexOf(from);
  return by > 0 ? statuses.slice(index + 1) : statuses.slice(0, index).toReversed();
}

function neighbourOf(board: KeyedBoard, card: Card, { across, by }: Step): Card | undefined {
  const index = board.lanes[card.status].cards.indexOf(card);
  if (!across) return board.lanes[card.status].cards[index + by];
  const cards = columnsToward(board, card.status, by)
    .map((status) => board.lanes[status].cards)
    .find((column) => column.length > 0);
  return cards?.[Math.min(index, cards.length - 1)];
}

function spotToward(board: KeyedBoard, card: Card, step: Step): Spot | undefined {
  if (!step.across) {
    const id = neighbourOf(board, card, step)?.id;
    if (!id || isUnsaved(id)) return undefined;
    return { status: card.status, ...(step.by > 0 ? { after: id } : { before: id }) };
  }
  const status = columnsToward(board, card.status, step.by).find((other) =>
    takesDrop(board.flow, card, other),
  );
  const first = status && board.lanes[status].cards.find(({ id }) => !isUnsaved(id));
  return status && { status, before: first?.id };
}

function move(board: KeyedBoard, card: Card, step: Step): void {
  const { title } = card;
  const spot = isMovable(board.flow, card) && spotToward(board, card, step);
  if (!spot) return announcement.set(t('{title} can’t move that way.', { title }));
  const { status, ...place } = spot;
  moveTask(board.flow, card, status, place);
  if (prompt.get()) return;
  wantedFocus.set({ id: card.id, status });
  const within = step.by > 0 ? 'Moving {title} down.' : 'Moving {title} up.';
  announcement.set(
    t(step.across ? 'Moving {title} to {column}.' : within, { title, column: statusName(status) }),
  );
}

function cardsOf({ statuses, lanes }: KeyedBoard): Card[] {
  return statuses.flatMap((status) => lanes[status].cards);
}

function openNeighbour(board: KeyedBoard, step: Step): void {
  const card = cardsOf(board).find(({ id }) => id === board.openId);
  const next = card && neighbourOf(board, card, step);
  if (next && !isUnsaved(next.id)) navigate({ task: next.id }, { replace: true });
}

function cardInFocus(board: KeyedBoard): Card | undefined {
  const id = document.activeElement?.closest<HTMLElement>('[data-task-id]')?.dataset.taskId;
  return cardsOf(board).find((card) => card.id === id);
}

const inPanel = (): boolean => Boolean(document.activeElement?.closest('[data-panel]'));

function go(board: KeyedBoard, step: Step): void {
  if (inPanel()) return openNeighbour(board, step);
  const card = cardInFocus(board);
  const next = card ? neighbourOf(board, card, step) : cardsOf(board)[0];
  if (next) wantedFocus.set({ id: next.id, status: next.status });
}

/**
 * Arrow keys and h, j, k, l go from card to card. With Shift they take the card along. In the
 * panel the letters open the next task, and the arrows are left to scroll.
 */
export function useCardKeys(board: KeyedBoard): void {
  const onCard = (action: (card: Card) => unknown) => (): unknown => {
    const card = cardInFocus(board);
    return card && action(card);
  };
  const toRow = (status: Status, row: number): void => wantedFocus.set({ status, row });
  const commands: Omit<Command, 'group'>[] = [
    ...DIRECTIONS.map((way) => ({ title: t(way.go), keys: way.keys, run: () => go(board, way) })),
    { title: t('Top of the column'), keys: 'home', run: onCard(({ status }) => toRow(status, 0)) },
    {
      title: t('End of the column'),
      keys: 'end',
      run: onCard(({ status }) => toRow(status, board.lanes[status].total - 1)),
    },
    { title: t('Open the card'), keys: 'enter' },
    ...DIRECTIONS.map((way) => ({
      title: t(way.take),
      writes: true,
      keys: way.keys.map((key) => `shift+${key}`),
      run: onCard((card) => move(board, card, way)),
    })),
    {
      title: t('Select all in the column'),
      keys: 'mod+a',
      writes: true,
      enabled: !board.openId,
      run: onCard(({ status }) => selectColumn(status)),
    },
  ];
  useCommands(commands.map((command) => ({ ...command, group: t('Board'), palette: false })));
}
