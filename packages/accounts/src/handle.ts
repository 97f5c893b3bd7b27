import { quote, Refusal } from '@vibe/core/internal';
import { TooManyAttempts } from './attempts.ts';
import { cookiesOf } from './auth.ts';
import type { Context } from './context.ts';
import { checkOrigin } from './origins.ts';
import { CALLBACKS, OPERATIONS } from './routes.ts';

/**
 * Parses a request's JSON body, and returns null if it is not valid JSON. It does not throw, so that
 * the operation checks the caller first: someone who is not signed in is told that, whatever they sent.
 * The operation then refuses null as "not a JSON object".
 */
async function bodyOf(request: Request): Promise<unknown> {
  const text = await request.text();
  try {
    return JSON.parse(text || '{}');
  } catch {
    return null;
  }
}

/** Answers a request under `/api/auth` or `/api/team`, or throws a refusal. */
export async function handle(
  context: Context,
  request: Request,
  clientIp: string,
): Promise<Response> {
  const { method, headers } = request;
  const { pathname, search } = new URL(request.url);
  if (method === 'GET' && CALLBACKS.includes(pathname)) {
    // Behind a proxy, the request's own address is an internal one.
    const url = `${context.publicUrl}${pathname}${search}`;
    return context.providerAuth().handler(new Request(url, { headers: cookiesOf(headers) }));
  }

  const operation = method === 'POST' ? OPERATIONS.get(pathname) : undefined;
  if (!operation) {
    const cause = `There is no route ${method} ${quote(pathname)}.`;
    throw new Refusal('E_NOT_FOUND', cause, 'The routes are listed in docs/operate/accounts.md.');
  }
  checkOrigin(headers, context.publicUrl);

  const reply = new Headers({ 'cache-control': 'no-store' });
  const setCookies = (from: Headers): void => {
    for (const cookie of from.getSetCookie()) reply.append('set-cookie', cookie);
  };
  try {
    const accountRequest = { ...context, headers, clientIp, setCookies };
    const output = await operation.call(accountRequest, (await bodyOf(request)) as never);
    return Response.json({ ok: true, ...output }, { headers: reply });
  } catch (error) {
    if (!(error instanceof TooManyAttempts)) throw error;
    reply.set('retry-after', String(error.seconds));
    return Response.json({ ok: false, error }, { status: 429, headers: reply });
  }
}
