import fs from 'node:fs';
import path from 'node:path';

export const DAY = 86_400_000;

/** Gives the way to set the clock of the sandbox's commands off by some milliseconds, also while they run. */
export function clockOf(sandbox) {
  const folder = sandbox.folder('clock');
  const set = (offset) => fs.renameSync(folder.write('next', `${offset}`), folder.path('offset'));
  set(0);
  sandbox.env.CLOCK_OFFSET = folder.path('offset');
  sandbox.env.NODE_OPTIONS = `--require ${JSON.stringify(path.join(import.meta.dirname, 'clock.cjs'))}`;
  return set;
}
