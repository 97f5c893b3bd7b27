import { pageUrl } from '../board/page-url.ts';
import type { Options } from '../index.ts';

/** A script that runs `code` with the options that it looks for. */
export const snippet = (code: string, options: Options): string =>
  `(vibeOptions=>{${code.trim()}\n})(${JSON.stringify(options)})`;

/** A `javascript:` URL that runs `code` with its options. Only what a URL would alter is escaped, as length is scarce. */
export const bookmarklet = (code: string, options: Options): string =>
  `javascript:void${snippet(code, options).replace(/[%#\t\n\r]/g, encodeURIComponent)}`;

/** The tag that loads the overlay from the board. */
export const scriptTag = (options: Options): string =>
  `<script src="${pageUrl(options, '/overlay.js', { key: options.key })}"></script>`;
