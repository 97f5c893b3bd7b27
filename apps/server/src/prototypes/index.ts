import fs from 'node:fs';
import path from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { Guards } from '../guards.ts';
import { listen, type Listening } from '../listen.ts';
import { isPage, type PrototypeFolder } from './folder.ts';
import { markUp } from './markup.ts';
import { RELOAD_PATH, RELOAD_SCRIPT, Reloader } from './reload.ts';

/** What to serve, and where. */
export interface PrototypeOptions {
  folder: PrototypeFolder;
  /** The ports to try, in order. */
  ports: number[];
  /** The address of the overlay's script. */
  overlay: string;
}

const HOST = '127.0.0.1';

function listing(c: Context, entries: string[]): Response | Promise<Response> {
  const links = entries.map(
    (name) =>
      html`<li><a href="./${encodeURIComponent(name).replace('%2F', '/')}">${name}</a></li>`,
  );
  return c.html(
    html`<!doctype html><title>Prototypes</title><meta name="color-scheme" content="light dark" />
      <body style="font: 15px/2 system-ui; margin: 3rem auto; max-width: 40rem">
        <h1>Prototypes</h1>
        ${
          links.length > 0
            ? html`<ul>
                ${links}
              </ul>`
            : html`<p>Put an HTML file in this folder, and reload.</p>`
        }
      </body>`,
  );
}

function createApp(
  { folder, overlay }: PrototypeOptions,
  guards: Guards,
  reloader: Reloader,
): Hono {
  return new Hono()
    .onError((error, c) => c.text(error.message, 403))
    .use(async (c, next) => {
      guards.checkSource((name) => c.req.header(name));
      await next();
      c.header('cache-control', 'no-store');
      c.header('cross-origin-resource-policy', 'same-origin');
    })
    .get(RELOAD_PATH, (c) => c.body(RELOAD_SCRIPT, 200, { 'content-type': 'text/javascript' }))
    .get('*', async (c, next) => {
      const { pathname, search } = new URL(c.req.url);
      let file = folder.find(pathname) ?? folder.find(`${pathname}.html`);
      if (file && fs.statSync(file).isDirectory()) {
        if (!pathname.endsWith('/'))
          return c.redirect(`./${path.posix.basename(pathname)}/${search}`);
        file = folder.find(`${pathname}index.html`);
        if (!file) return listing(c, folder.entries(pathname));
      }
      if (!file || !fs.statSync(file).isFile()) return c.notFound();
      reloader.follow(file);
      if (!isPage(file)) return serveStatic({ path: file })(c, next);
      // A frame or a fetched fragment is part of a page that has the scripts already.
      const scripts = /^(iframe|frame|empty)$/.test(c.req.header('sec-fetch-dest') ?? '')
        ? []
        : [overlay, RELOAD_PATH];
      return c.html(markUp(new TextDecoder().decode(fs.readFileSync(file)), file, scripts));
    });
}

/** Serves HTML prototypes with the overlay in them. They get an origin of their own, as they may hold any script. */
export async function servePrototypes(options: PrototypeOptions): Promise<Listening> {
  const guards = new Guards({ host: HOST });
  const reloader = new Reloader();
  const { server, url, stop } = await listen(
    createApp(options, guards, reloader),
    HOST,
    options.ports,
  );
  server.on('upgrade', (request, socket, head) => {
    try {
      guards.checkSource((name) => request.headers[name]?.toString());
      reloader.sockets.handleUpgrade(request, socket, head, (client) =>
        client.on('error', () => client.terminate()),
      );
    } catch {
      socket.destroy();
    }
  });
  return {
    server,
    url: url + options.folder.start,
    stop() {
      reloader.close();
      return stop();
    },
  };
}
