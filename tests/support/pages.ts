// Pages for the page check to look at, and tasks about them.
import { once } from 'node:events';
import http from 'node:http';
import { findChromium } from '../../scripts/chromium.ts';

/** Serves whatever `site.answer` gives: a page's HTML, or nothing if it has answered by itself. */
export async function serveSite(sandbox, answer) {
  sandbox.env.VIBE_BROWSER = findChromium();
  const site = { answer };
  const server = http.createServer((request, response) => {
    const page = site.answer(request, response);
    if (typeof page === 'string') response.setHeader('content-type', 'text/html').end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}`;
  site.stop = () => server.close().closeAllConnections();
  sandbox.cleanups.push(site.stop);
  return site;
}

/** A note about a red `#buy` button, as the overlay would send it. */
export function noteOn(url, more = {}) {
  const baseline = {
    styles: { 'background-color': 'rgb(200, 0, 0)', display: 'inline-block' },
    box: { x: 8, y: 8, width: 40, height: 20 },
    html: '<button id="buy">Buy</button>',
    consoleErrors: ['Error: an old one'],
  };
  const annotation = { url, selector: '#buy', viewport: { width: 500, height: 400 } };
  return { noteId: 'one', text: 'Make it green', annotation, baseline, ...more };
}

/** Makes a task of a note, and gives its id. */
export async function annotated(project, note) {
  const { call, stop } = await project.serve();
  const { task } = await call('POST', '/api/annotations', note);
  await stop();
  return task.id;
}
