import path from 'node:path';
import type { Store } from '@vibe/board/internal';
import { indexPage, INDEXED_STATUSES } from '@vibe/core/internal';
import { readText, writeAtomically } from './text-file.ts';

const MAX_ROWS = 200;

/** Brings a board's `BOARD.md` up to date. It is written under the board's lock, so the last write wins. */
export async function writeBoardIndex(store: Store, dir: string, name: string): Promise<void> {
  await store.read(async (view) => {
    const counts = await view.counts();
    const listed: Parameters<typeof indexPage>[1] = [];
    for (const status of INDEXED_STATUSES) {
      const tasks = await view.find({ status, order: 'claim', limit: MAX_ROWS });
      listed.push({ status, tasks, total: counts[status] ?? 0 });
    }
    const file = path.join(dir, 'BOARD.md');
    const text = indexPage(name, listed);
    if (readText(file) !== text) writeAtomically(file, text);
  });
}
