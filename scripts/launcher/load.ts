import fs from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

/**
 * The compiled code of the bundle, which the build makes. V8 ignores one from another version, but
 * takes one from another system, and crashes on it.
 */
export const cacheIn = (dir: string): string =>
  path.join(dir, `main-${process.platform}-${process.arch}.cache`);

/** Runs the bundled CLI in `dir` as `require` would, but without compiling it again. */
export function load(dir: string): Script {
  const [filename, cache] = [path.join(dir, 'main.cjs'), cacheIn(dir)];
  const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
  // The build leaves it in ASCII, which needs no decoding.
  const script = new Script(Module.wrap(fs.readFileSync(filename, 'latin1')), {
    filename,
    cachedData,
  });
  const [main, requireThere] = [new Module(filename), createRequire(filename)];
  // The other chunks require this one, and must not run it a second time.
  requireThere.cache[filename] = main;
  script.runInThisContext()(main.exports, requireThere, main, filename, dir);
  main.loaded = true;
  return script;
}
