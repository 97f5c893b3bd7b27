import type { MiddlewareHandler } from 'hono';
import type { Env } from '../env.ts';
import type { TeamMember } from './auth.ts';

/** Writes one line of JSON to stderr. */
export function log(level: 'info' | 'error', event: string, fields: object = {}): void {
  process.stderr.write(
    `${JSON.stringify({ at: new Date().toISOString(), level, event, ...fields })}\n`,
  );
}

/** Logs a fault of Vibe's own. Only its kind and place are told, as its message may quote what was sent. */
export function logBug(error: unknown): void {
  const { name, code, stack = '' } = error as Error & { code?: string };
  log('error', 'bug', {
    name,
    code,
    stack: stack
      .split('\n')
      .filter((line) => /^\s+at /.test(line))
      .map((line) => line.trim()),
  });
}

/** The paths that are requested every few seconds, and would drown the rest of the log. */
const ROUTINE = /^\/(_next\/|metrics$|api\/health$|api\/call\/(takeJob|awaitChange|getTeam)$)/;

/** Logs each request, with no header, query or body, which is where secrets and tasks are. */
export const logRequests: MiddlewareHandler<Env> = async (c, next) => {
  const started = performance.now();
  await next();
  const { method, path } = c.req;
  const { status } = c.res;
  if (status < 400 && ROUTINE.test(path)) return;
  const { name: by, board } = (c.var.caller as TeamMember | undefined)?.teamCaller ?? {};
  const ms = Math.round(performance.now() - started);
  log(status >= 500 ? 'error' : 'info', 'request', {
    method,
    path: path.slice(0, 200),
    status,
    ms,
    by,
    board: board?.slug,
    cause: status === 503 ? (c.error?.cause as { code?: string } | undefined)?.code : undefined,
  });
};
