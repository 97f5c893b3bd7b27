// Node creates stdout and stderr on first use, and the modules that it loads for them take a tenth
// of a command's time. So they are avoided where possible.
import fs from 'node:fs';

const DESCRIPTORS = { stdout: 1, stderr: 2 };

/** One of the two streams that a command writes to. */
export type StreamName = keyof typeof DESCRIPTORS;

const created = new Set<StreamName>();

/**
 * Sets the exit code after a stream error. A pipe closed by its reader, such as `head`, is no
 * failure.
 */
function noteFailure({ code }: NodeJS.ErrnoException): void {
  if (code !== 'EPIPE') process.exitCode = 1;
}

/** Keeps an error on stdout or stderr from ending the process, without creating either stream now. */
export function guardStreams(): void {
  for (const name of ['stdout', 'stderr'] as const) {
    const original = Object.getOwnPropertyDescriptor(process, name) ?? {};
    const get = (): NodeJS.WriteStream => {
      Object.defineProperty(process, name, original);
      created.add(name);
      return process[name].on('error', noteFailure);
    };
    Object.defineProperty(process, name, { ...original, get });
  }
}

/** Whether a stream goes to a terminal. */
export function isTerminal(name: StreamName): boolean {
  return fs.fstatSync(DESCRIPTORS[name]).isCharacterDevice() && process[name].isTTY;
}

function tryWriteSync(bytes: Buffer): number {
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
  const written = isTerminal('stdout') || created.has('stdout') ? 0 : tryWriteSync(bytes);
  if (written < bytes.length) process.stdout.write(bytes.subarray(written));
}
