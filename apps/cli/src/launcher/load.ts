import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

/**
 * The file with the bundle's compiled code, which the build makes. V8 ignores one from another version
 * of Node, but accepts one from another system and crashes on it, so the name has the system.
 */
export const cacheIn = (dir: string): string =>
  path.join(dir, `main-${process.platform}-${process.arch}.cache`);

/** Runs the bundled CLI in `dir` as a CommonJS module, without compiling it again. */
export function load(dir: string): Script {
  const filename = path.join(dir, 'main.cjs');
  const cachedData = fs.existsSync(cacheIn(dir)) ? fs.readFileSync(cacheIn(dir)) : undefined;
  const body = fs.readFileSync(filename, 'utf8');
  const script = new Script(
    `(function (exports, require, module, __filename, __dirname) {${body}\n})`,
    { filename, cachedData },
  );
  const main = { id: filename, filename, exports: {}, loaded: true };
  const requireInBundle = createRequire(filename);
  // The other chunks require this one, and must not run it a second time.
  requireInBundle.cache[filename] = main as NodeJS.Module;
  script.runInThisContext()(main.exports, requireInBundle, main, filename, dir);
  return script;
}
