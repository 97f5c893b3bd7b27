import { insightsOf } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { operation } from '../../operation.ts';
import { optional } from '../inputs.ts';

/** Sums up how work has flowed. */
export const getInsights = operation({
  description: 'Get the flow, the time in each status, the throughput, and how runs have gone.',
  access: 'viewer',
  place: 'server',
  input: () =>
    z.strictObject({
      days: optional(
        z.int().check(z.positive(), z.lte(3660)),
        'The span, up to 3660; 30 unless given',
      ),
      utcOffsetMinutes: optional(
        z.int().check(z.gte(-1440), z.lte(1440)),
        'How far your days are ahead of UTC',
      ),
    }),
  run: async ({ days = 30, utcOffsetMinutes = 0 }, call) =>
    insightsOf(await call.read((view) => view.journeys()), {
      now: call.now(),
      days,
      utcOffsetMinutes,
    }),
});
