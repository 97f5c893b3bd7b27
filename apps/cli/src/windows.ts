// Windows refuses to move or remove a file that another program has open, as a virus scanner, an
// indexer or another vibe does for a moment. So there every such call waits a little for it.
import fs from 'node:fs';

const RETRY_TIMEOUT_MS = 2000;
const PAUSE_MS = 20;
const IN_USE = new Set(['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY']);

/**
 * Wraps a synchronous file call so that it is retried for up to two seconds while the file is in
 * use.
 */
export function retryWhileInUse<Args extends unknown[]>(
  call: (...args: Args) => void,
): (...args: Args) => void {
  return (...args) => {
    for (const deadline = performance.now() + RETRY_TIMEOUT_MS; ;) {
      try {
        return call(...args);
      } catch (error) {
        const { code = '' } = error as NodeJS.ErrnoException;
        if (!IN_USE.has(code) || performance.now() > deadline) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
      }
    }
  };
}

/** Patches `fs.renameSync` and `fs.rmSync`, for the whole process, to retry while a file is in use. */
export function waitForOpenFiles(): void {
  Object.assign(fs, {
    renameSync: retryWhileInUse(fs.renameSync),
    rmSync: retryWhileInUse(fs.rmSync),
  });
}
