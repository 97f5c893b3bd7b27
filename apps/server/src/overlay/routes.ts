import { callOperation } from '@vibe/board/internal';
import { originOf, Refusal } from '@vibe/core/internal';
import { Hono, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import type { Authenticator } from '../auth.ts';
import type { Env } from '../env.ts';
import { jsonBody } from '../rest/request.ts';

/** The paths that a page of another origin may ask for. */
export const OPEN_TO_PAGES = /^\/(overlay\.js$|overlay\/|api\/overlay\/)/;

/**
 * The routes for annotating pages: list pins, add an annotation, attach a file. Notices are left
 * out, as they concern the whole board.
 */
export function overlayRoutes(
  authenticator: Authenticator,
  limitBody: MiddlewareHandler,
): Hono<Env> {
  return (
    new Hono<Env>()
      .use(async (c, next) => {
        await next();
        c.header('access-control-allow-private-network', 'true');
      })
      // Any page may read its refusal. No cookie is ever allowed along.
      .use(
        cors({
          origin: '*',
          allowHeaders: ['content-type', 'x-vibe-key'],
          allowMethods: ['GET', 'POST'],
          maxAge: 600,
        }),
      )
      .use(async (c, next) => {
        const page = await authenticator.admitPage(
          c.req.header('origin'),
          c.req.header('x-vibe-key'),
        );
        c.set('page', page);
        c.set('board', page.host.as());
        await next();
      }, limitBody)
      .get('/tasks', async (c) => {
        const { ok, board, tasks } = await c.var.board.listPins({ origin: c.var.page.origin });
        return c.json({ ok, board, tasks });
      })
      .post('/tasks', async (c) => {
        const note = await jsonBody(c.req);
        const { url } = (note.annotation ?? {}) as { url?: unknown };
        if (typeof url === 'string' && originOf(url) !== c.var.page.origin) {
          throw new Refusal(
            'E_FORBIDDEN',
            'A page may annotate only its own origin.',
            "Give the note the page's own URL.",
          );
        }
        const { ok, task } = await callOperation(c.var.board, 'addAnnotation', note);
        return c.json({ ok, task }, 201);
      })
      .post('/tasks/:id/files', async (c) => {
        const input = {
          ...(await jsonBody(c.req)),
          id: c.req.param('id'),
          origin: c.var.page.origin,
        };
        const { ok, task } = await callOperation(c.var.board, 'attachToAnnotation', input);
        return c.json({ ok, task }, 201);
      })
  );
}

/** Listing, making and revoking keys, for the board's own page. */
export const keyRoutes = new Hono<Env>()
  .get('/', async (c) => c.json({ ok: true, ...(await c.var.caller.keys.list()) }))
  .post('/', async (c) => {
    const { origin } = await jsonBody(c.req);
    const made = await c.var.caller.keys.create(typeof origin === 'string' ? origin : '');
    return c.json({ ok: true, ...made }, 201);
  })
  .delete('/:id', async (c) => {
    await c.var.caller.keys.revoke(c.req.param('id'));
    return c.json({ ok: true });
  });
