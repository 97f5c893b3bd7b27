// Node makes a stream when it is first asked for, and loads a tenth of a command's time in modules to do so.
import fs from 'node:fs';

const DESCRIPTORS = { stdout: 1, stderr: 2 };

/** One of the two streams that a command writes to. */
export type StreamName = keyof typeof DESCRIPTORS;

const made = new Set<StreamName>();

/** A reader that has seen enough, as `head` has, is no failure of ours. */
function noteFailure({ code }: NodeJS.ErrnoException): void {
  if (code !== 'EPIPE') process.exitCode = 1;
}

/** Keeps a failure of either stream from ending the process, without making them now. */
export function guardStreams(): void {
  for (const name of ['stdout', 'stderr'] as const) {
    const own = Object.getOwnPropertyDescriptor(process, name) ?? {};
    const get = (): NodeJS.WriteStream => {
      Object.defineProperty(process, name, own);
      made.add(name);
      return process[name].on('error', noteFailure);
    };
    Object.defineProperty(process, name, { ...own, get });
  }
}

/** Whether a stream goes to a terminal. */
export function isTerminal(name: StreamName): boolean {
  return fs.fstatSync(DESCRIPTORS[name]).isCharacterDevice() && process[name].isTTY;
}

function writeAtOnce(bytes: Buffer): number {
  try {
    return fs.writeSync(DESCRIPTORS.stdout, bytes);
  } catch {
    // The stream waits for a pipe that is full, and reports anything else.
    return 0;
  }
}

/** Writes to stdout, after whatever was written to it before. */
export function writeOut(text: string): void {
  const bytes = Buffer.from(text);
  const written = isTerminal('stdout') || made.has('stdout') ? 0 : writeAtOnce(bytes);
  if (written < bytes.length) process.stdout.write(bytes.subarray(written));
}
