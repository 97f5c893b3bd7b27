import fs from 'node:fs';
import path from 'node:path';
import type { Config, Notice } from '@vibe/core/internal';
import type { BoardLocation } from './locate.ts';

/** Says why a fresh clone's board is empty, when its tasks travel on a branch of their own. */
export function unsyncedNotices({ dir }: BoardLocation, config: () => Config): Notice[] {
  const branch = !fs.existsSync(path.join(dir, 'tasks')) && config().boardBranch;
  if (!branch) return [];
  return [
    {
      code: 'NOT_SYNCED',
      message: `This board's tasks are on the branch ${branch}. Run vibe sync to get them.`,
    },
  ];
}
