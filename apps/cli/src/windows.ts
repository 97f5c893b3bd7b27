// Windows refuses to move or remove a file that another program has open, as a virus scanner, an
// indexer or another vibe does for a moment. So there every such call waits a little for it.
import fs from 'node:fs';

const PATIENCE_MS = 2000;
const PAUSE_MS = 20;
const IN_USE = new Set(['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY']);

/** The same call, tried again while its file is in use. */
export function patient<Args extends unknown[]>(
  call: (...args: Args) => void,
): (...args: Args) => void {
  return (...args) => {
    for (const deadline = performance.now() + PATIENCE_MS; ;) {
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

/** Makes it so for the whole process. */
export function waitForOpenFiles(): void {
  Object.assign(fs, { renameSync: patient(fs.renameSync), rmSync: patient(fs.rmSync) });
}
