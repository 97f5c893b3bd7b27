import fs from 'node:fs';
import path from 'node:path';
import type { LogCopy } from '@vibe/git';
import { checkNoLink, writeAtomically } from './text-file.ts';

/**
 * A cache of git's list of the commits that name a task, kept in the board's `local/` if that
 * exists.
 */
export function logCopyIn(dir: string): LogCopy {
  const file = path.join(dir, 'local', 'commits');
  function attempt<T>(work: () => T): T | null {
    try {
      for (const entry of [path.dirname(file), file]) checkNoLink(entry);
      return work();
    } catch {
      // Git is asked instead, as it is on a full or read-only disk.
      return null;
    }
  }
  return {
    read: () => attempt(() => fs.readFileSync(file)),
    write: (bytes) => void attempt(() => writeAtomically(file, bytes)),
  };
}
