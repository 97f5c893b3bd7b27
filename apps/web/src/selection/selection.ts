import type { Card } from '@vibe/api';
import { LIMITS } from '@vibe/core/internal';
import { mayWrite } from '../team-board/rights.ts';
import { createSignal } from '../view/signal.ts';

/** The most tasks that one write can edit, and so the most that can be selected. */
export const MAX_SELECTED = LIMITS.edits;

/** The selected tasks by id, in the order of choosing. They may have scrolled out of sight. */
export const selection = createSignal<ReadonlyMap<string, Card>>(new Map());

// Where a range starts: the task that was toggled last.
let anchorId: string | undefined;

/** Adds tasks to the selection, as many as fit. A viewer could do nothing with one. */
export function select(cards: readonly Card[]): void {
  if (!mayWrite()) return;
  const next = new Map(selection.get());
  for (const card of cards) if (next.size < MAX_SELECTED) next.set(card.id, card);
  selection.set(next);
}

/** Takes tasks out of the selection. */
export function deselect(ids: readonly string[]): void {
  const next = new Map(selection.get());
  for (const id of ids) next.delete(id);
  if (next.size < selection.get().size) selection.set(next);
}

/** Selects a task, or takes it out if it is selected. */
export function toggleSelected(card: Card): void {
  anchorId = card.id;
  if (selection.get().has(card.id)) deselect([card.id]);
  else select([card]);
}

/** Selects from the task toggled last to this one, among these rows; or else just this one. */
export function selectRange(card: Card, rows: readonly Card[]): void {
  const ends = [anchorId, card.id].map((id) => rows.findIndex((row) => row.id === id));
  if (ends.includes(-1) || selection.get().size === 0) return toggleSelected(card);
  select(rows.slice(Math.min(...ends), Math.max(...ends) + 1));
}

/** Empties the selection. */
export function clearSelection(): void {
  deselect([...selection.get().keys()]);
}

/** Takes newer cards for the tasks that are selected. */
export function updateSelected(cards: readonly Card[]): void {
  const old = selection.get();
  const newer = cards.filter((card) => old.has(card.id) && old.get(card.id) !== card);
  if (newer.length === 0) return;
  selection.set(new Map([...old, ...newer.map((card) => [card.id, card] as const)]));
}
