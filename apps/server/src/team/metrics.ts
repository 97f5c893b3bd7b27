// The team server's Prometheus metrics.
import { Refusal } from '@vibe/core/internal';
import type { Database } from '@vibe/store-sql';
import { TEAM_CALL_NAMES, loadOf, type Load } from '@vibe/team';
import { Hono } from 'hono';
import { routePath } from 'hono/route';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Env } from '../env.ts';
import { isSecret } from '../guards.ts';

/** The gauges that have one value per board, which is the same from every server. */
const BOARD_GAUGES: Record<keyof Omit<Load, 'board'>, [name: string, help: string]> = {
  tasks: ['vibe_tasks', 'Tasks that are not deleted'],
  workers: ['vibe_workers', 'Workers that are connected'],
  room: ['vibe_run_slots', 'How many runs those workers take at once'],
  running: ['vibe_runs_running', 'Runs that are going on a worker'],
  waiting: ['vibe_jobs_waiting', 'Jobs that no worker has taken'],
  longestWaitSec: ['vibe_jobs_longest_wait_seconds', 'How long the oldest of those has waited'],
};

/** Times every request, and serves the figures at /metrics to whoever has the token. */
export function metricsRoutes(
  database: Database,
  token: string,
  liveSockets: () => number,
): Hono<Env> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name, help, labelNames, registers: [registry] });
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: 'vibe_request_seconds',
    help: 'How long requests took',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30],
    registers: [registry],
  });
  const sockets = gauge('vibe_live_sockets', 'Pages that listen to this server');
  const up = gauge('vibe_database_up', 'Whether the database answered this scrape');
  const boardGauges = Object.entries(BOARD_GAUGES).map(
    ([key, [name, help]]) =>
      [key as keyof typeof BOARD_GAUGES, gauge(name, help, 'board')] as const,
  );

  return new Hono<Env>()
    .use(async (c, next) => {
      const end = requests.startTimer();
      await next();
      // Never the path as it was sent, or any caller could make series without end.
      const called = /^\/api\/call\/(\w+)$/.exec(c.req.path)?.[1] ?? '';
      const route = TEAM_CALL_NAMES.includes(called) ? c.req.path : routePath(c);
      end({ route, status: c.res.status });
    })
    .get('/metrics', async (c) => {
      if (!isSecret(c.req.header('authorization') ?? '', `Bearer ${token}`))
        throw new Refusal(
          'E_NOT_AUTHENTICATED',
          'The metrics need their token.',
          'Send VIBE_METRICS_TOKEN as a bearer token.',
        );
      const loads = await loadOf(database).catch(() => null);
      up.set(Number(loads !== null));
      sockets.set(liveSockets());
      for (const [key, boardGauge] of boardGauges) {
        boardGauge.reset();
        for (const load of loads ?? []) boardGauge.set({ board: load.board }, load[key]);
      }
      return c.text(await registry.metrics(), 200, { 'content-type': registry.contentType });
    });
}
