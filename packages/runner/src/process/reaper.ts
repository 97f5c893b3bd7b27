import { spawn } from 'node:child_process';
import path from 'node:path';

/**
 * Has every process under `processTag` ended if this process is killed, so that no agent works on
 * unwatched. A shell waits on a pipe, which closes with no line written only if we die. Returns a
 * function that cancels this.
 */
export function reapIfKilled(processTag: string): () => void {
  if (process.platform === 'win32') return () => {};
  const reap = [process.execPath, path.join(import.meta.dirname, 'reap.cjs'), processTag];
  const guard = spawn('/bin/sh', ['-c', 'read line || exec "$@"', 'sh', ...reap], {
    cwd: '/',
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Without it, the processes are still ended when the run is resumed or aborted.
  guard.on('error', () => {}).stdin.on('error', () => {});
  return () => void guard.stdin.end('\n');
}
