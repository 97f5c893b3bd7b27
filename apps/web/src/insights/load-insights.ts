import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { OutputOf } from '@vibe/api';
import { trpc } from '../api/client.ts';
import { SELF_REFRESHING } from '../api/refresh.ts';
import { useNow } from '../view/time.tsx';

const POLL_MS = 60_000;

/** What the events of a span add up to. */
export type Insights = OutputOf<'getInsights'>;

/**
 * Loads the insights of the last `days`. That reads every event, so it refetches each minute, not
 * at each change.
 */
export function useInsights(days: number) {
  const input = { days, utcOffsetMinutes: -new Date(useNow()).getTimezoneOffset() };
  const options = {
    meta: SELF_REFRESHING,
    refetchInterval: POLL_MS,
    placeholderData: keepPreviousData,
  };
  return useQuery(trpc.insights.get.queryOptions(input, options));
}
