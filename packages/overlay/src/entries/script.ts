// overlay.js: what a script tag loads, and what the compact bookmarklet carries.
import type { Options } from '../index.ts';
import { mountSingle } from '../single.ts';

/** The parameter of the function that a bookmarklet wraps this script in. */
declare const vibeOptions: Options | undefined;

function fromScriptTag(): Options {
  const script =
    (document.currentScript as HTMLScriptElement | null) ??
    document.querySelector<HTMLScriptElement>('script[src*="/overlay.js"]');
  if (!script?.src) throw new Error('Load Vibe’s overlay.js with a script tag.');
  const { origin, searchParams } = new URL(script.src);
  const [key, slug] = ['key', 'board'].map((name) => searchParams.get(name) ?? undefined);
  return { server: origin, key, slug };
}

/** A frame of the same origin is annotated through the overlay of the page around it. */
function parentHasOverlay(): boolean {
  return frameElement !== null && Symbol.for('vibe.overlay') in parent;
}

const given = typeof vibeOptions === 'undefined' ? null : vibeOptions;
const options = given ?? fromScriptTag();

function chunk<T>(name: string): () => Promise<T> {
  let failures = 0;
  // A browser remembers that a module failed to load, so the next try needs another URL.
  return () =>
    import(`${options.server}/overlay/${name}.js${failures ? `?try=${failures}` : ''}`).catch(
      (error: unknown) => {
        failures++;
        throw error;
      },
    );
}

if (given || !parentHasOverlay()) {
  const overlay = mountSingle(options, {
    screenshot: chunk('screenshot'),
    source: chunk('source'),
  });
  if (given) overlay.annotate();
}
