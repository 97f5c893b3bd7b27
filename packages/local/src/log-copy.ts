import fs from 'node:fs';
import path from 'node:path';
import type { LogCopy } from '@vibe/git';
import { checkNoLink, replace } from './text-file.ts';

/** Git's last answer about marked commits, in the board's `local/` if it has one. */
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
    write: (bytes) => void attempt(() => replace(file, bytes)),
  };
}
