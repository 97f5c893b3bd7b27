import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Hono, type Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';

const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'none'; frame-ancestors 'none'";

/** The overlay's scripts, and the two pages that go with them. They hold no task, so they need no token. */
export function overlayAssets(folder: string): Hono {
  const send = async (
    c: Context,
    name: string,
    headers: Record<string, string>,
  ): Promise<Response> => {
    const bytes = /^\w[\w.-]*$/.test(name)
      ? await readFile(path.join(folder, name)).catch(() => null)
      : null;
    return bytes
      ? c.body(bytes, 200, { 'content-type': getMimeType(name) ?? 'text/plain', ...headers })
      : c.notFound();
  };
  const scriptHeaders = { 'access-control-allow-origin': '*', 'content-security-policy': POLICY };
  const pageHeaders = { 'content-security-policy': POLICY };
  return new Hono()
    .get('/overlay.js', (c) => send(c, 'overlay.js', scriptHeaders))
    .get('/overlay/:name', (c) => send(c, c.req.param('name'), scriptHeaders))
    .get('/inject', (c) => send(c, 'inject.html', pageHeaders))
    .get('/inject/confirm', (c) => send(c, 'confirm.html', pageHeaders));
}
