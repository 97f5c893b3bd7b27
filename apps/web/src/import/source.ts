import type { ImportableBoard } from '@vibe/api';
import { createSignal } from '../view/signal.ts';

/** What to import: a file that the user chose, or another tool's board found in the project. */
export type ImportSource = File | ImportableBoard;

/** What the import dialog is open for. */
export const importSource = createSignal<ImportSource | null>(null);

/** Lets the reader pick a file to import. */
export function chooseImport(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.onchange = () => importSource.set(input.files?.[0] ?? null);
  input.click();
}
