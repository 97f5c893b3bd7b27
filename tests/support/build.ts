// Builds before any test that runs the bundle, so that none can pass on an old one.
import { execFileSync } from 'node:child_process';
import path from 'node:path';

/** Does nothing if VIBE_BIN names the program to test. */
export default function build() {
  if (process.env.VIBE_BIN) return;
  const turbo = ['scripts/turbo.js', 'run', 'bundle', '--output-logs=errors-only'];
  execFileSync(process.execPath, turbo, {
    cwd: path.join(import.meta.dirname, '../..'),
    stdio: 'inherit',
  });
}
