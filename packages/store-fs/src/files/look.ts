// Asks the system about many files, which is nearly all that a command's time grows by.
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';

/** How many numbers are noted for a file: its size, inode, mtime and ctime. The size is -1 if it is gone. */
export const FACTS = 4;

/** With fewer files, one thread is done before a second has started. */
const WORTH_A_THREAD = 30_000;

/** Files that two threads go through, one from each end. */
interface Job {
  prefix: string;
  /** The names, joined by slashes. */
  joined: string;
  facts: Float64Array;
  /** How many files are done from the front, and how many from the back. */
  done: Int32Array;
}

/** Node's own call behind `lstatSync`. It gives the fields of `Stats`, with each time as seconds and nanoseconds. */
type RawStat = (
  file: string,
  big: false,
  later: undefined,
  throws: false,
) => Record<7 | 8 | 12 | 13 | 14 | 15, number> | undefined;

/** Works from one end until it meets the other. It is sent to a thread as text, so it uses nothing around it. */
function work({ prefix, joined, facts, done }: Job, end: 0 | 1, names = joined.split('/')): void {
  const { lstatSync } = process.getBuiltinModule('node:fs');
  // Node 20 makes four Dates for each file, which doubles the time. Later versions make none, and 20 no longer changes.
  const raw =
    process.version.startsWith('v20.') && !('permission' in process)
      ? (process as unknown as { binding(name: 'fs'): { lstat: RawStat } }).binding('fs')
      : undefined;
  const options = { throwIfNoEntry: false };
  const note = (place: number): void => {
    const file = prefix + names[place];
    const at = place * 4;
    if (raw) {
      const found = raw.lstat(file, false, undefined, false);
      if (!found) return;
      facts[at] = found[8];
      facts[at + 1] = found[7];
      facts[at + 2] = found[12] * 1e3 + found[13] / 1e6;
      facts[at + 3] = found[14] * 1e3 + found[15] / 1e6;
    } else {
      const found = lstatSync(file, options);
      if (found) facts.set([found.size, found.ino, found.mtimeMs, found.ctimeMs], at);
    }
  };
  for (let count = 0; count + Atomics.load(done, 1 - end) < names.length;) {
    const stop = Math.min(count + 256, names.length);
    for (; count < stop; count += 1) note(end ? names.length - 1 - count : count);
    Atomics.store(done, end, count);
  }
}

/** Starts a second thread at the back. Nothing waits for it, so what it fails to do is done from the front. */
function startHelper(job: Job): { terminate(): unknown } {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const code = `(${String(work)})(require('node:worker_threads').workerData, 1)`;
  const quiet = { execArgv: [], env: {}, stdout: true, stderr: true };
  return new Worker(code, { eval: true, workerData: job, ...quiet }).on('error', () => {});
}

/** The system walks a file's whole path, and most commands are run just above the board. */
function shortestPathTo(folder: string): string {
  const near = path.join(path.basename(path.dirname(folder)), path.basename(folder));
  try {
    const [one, other] = [near, folder].map((it) => statSync(it, { bigint: true }));
    if (process.platform !== 'win32' && one?.ino === other?.ino && one?.dev === other?.dev)
      return near;
  } catch {
    // There is no such folder here.
  }
  return path.toNamespacedPath(folder);
}

/** The facts of some files in a folder, in their order. */
export function lookAt(folder: string, names: string[]): Float64Array {
  const shared = names.length >= WORTH_A_THREAD && availableParallelism() > 1;
  const Memory = shared ? SharedArrayBuffer : ArrayBuffer;
  const job: Job = {
    prefix: shortestPathTo(folder) + path.sep,
    joined: shared ? names.join('/') : '',
    facts: new Float64Array(new Memory(names.length * FACTS * Float64Array.BYTES_PER_ELEMENT)),
    done: new Int32Array(new Memory(2 * Int32Array.BYTES_PER_ELEMENT)),
  };
  job.facts.fill(-1);
  const helper = shared ? startHelper(job) : undefined;
  try {
    work(job, 0, names);
    return job.facts;
  } finally {
    void helper?.terminate();
  }
}
