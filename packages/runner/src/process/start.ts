import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import path from 'node:path';
import spawnAnywhere from 'cross-spawn';
import * as readCmdShim from 'read-cmd-shim';

/**
 * The program behind an npm batch file on Windows, or else `program` itself. Started directly, it
 * gets its arguments with no shell in between, and is our own child, which Windows ends if we are
 * killed.
 */
export function pastNpmShim(program: string): string {
  if (!/\.cmd$/i.test(program)) return program;
  try {
    const steps = readCmdShim.sync(program.replace(/cmd$/i, 'cmd')).split('\\');
    return steps[0] === 'node_modules' ? path.join(path.dirname(program), ...steps) : program;
  } catch {
    // It is a batch file of the user's own.
    return program;
  }
}

/** Starts a program with its arguments, or a line for the shell, where no Ctrl+C of ours reaches it. */
export function start(
  command: readonly string[] | string,
  where: { cwd: string; env: NodeJS.ProcessEnv },
): ChildProcessWithoutNullStreams {
  const options = { ...where, detached: process.platform !== 'win32', windowsHide: true };
  if (typeof command === 'string') return spawn(command, { ...options, shell: true });
  const [program = '', ...args] = command;
  // Node itself starts neither a batch file nor a script on Windows.
  return spawnAnywhere(pastNpmShim(program), args, options) as ChildProcessWithoutNullStreams;
}
