import { mountSingle } from './single.ts';

/** Which board the overlay files tasks on. */
export interface Options {
  /** The board's URL, such as `http://localhost:3700`. */
  server: string;
  /** This origin's key from the board's `/inject` page. A loopback page needs none. */
  key?: string;
  /** What the form calls the board until the server has said. */
  board?: string;
  /** On a team server, the board's name in URLs. The links and the confirm window lead to it. */
  slug?: string;
}

/** An overlay that is on the page. */
export interface Overlay {
  /** Starts annotating, as Alt+A does. */
  annotate(): void;
  /** Removes the overlay and its listeners. Notes that are not sent yet stay kept. */
  unmount(): void;
}

/** Puts the overlay on this page. A page has one at most. Call it in the browser only. */
export function mount(options: Options): Overlay {
  return mountSingle(options, {
    screenshot: () => import('./screenshot.ts'),
    source: () => import('./source/index.ts'),
  });
}
