// In the bundle this stands in for libsql's own loader, whose probing of the platform takes longer
// than a command's queries do.
import { createRequire } from 'node:module';

const VARIANTS: Partial<Record<NodeJS.Platform, string[]>> = {
  linux: process.arch === 'arm' ? ['-gnueabihf', '-musleabihf'] : ['-gnu', '-musl'],
  win32: ['-msvc'],
};

/** Loads the prebuilt binary that was installed with Vibe. */
export function loadNative(): unknown {
  const load = createRequire(import.meta.filename);
  const failures: unknown[] = [];
  for (const variant of VARIANTS[process.platform] ?? ['']) {
    try {
      return load(`@libsql/${process.platform}-${process.arch}${variant}/index.node`);
    } catch (error) {
      failures.push(error);
    }
  }
  const machine = `${process.platform} on ${process.arch}`;
  throw new AggregateError(
    failures,
    `libsql has no binary installed for ${machine}. Install Vibe with its optional dependencies.`,
  );
}
