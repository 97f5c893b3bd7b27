import type { Query } from '@tanstack/react-query';
import { queryClient } from './client.ts';

/**
 * The `meta` of a query that is too costly to refetch at every change, and schedules its own
 * refetches.
 */
export const SELF_REFRESHING = { ownPace: true };

/**
 * Query options that poll each minute, as a claim that goes quiet enters the inbox with no live
 * update.
 */
export const POLL_EACH_MINUTE = { refetchInterval: 60_000, refetchIntervalInBackground: true };

/** The queries that a live update patches in place. Each has its name as `meta.patched`. */
export type Patched = 'lanes' | 'project';

let running: Promise<void> = Promise.resolve();
let queued: Promise<void> | undefined;
const stalePatched = new Set<unknown>();

const predicate = ({ meta }: Query): boolean =>
  !meta?.ownPace && (!meta?.patched || stalePatched.has(meta.patched));

async function refetchActive(): Promise<void> {
  // A request already under way may have been answered before the change, so it does not count.
  await queryClient.refetchQueries(
    { fetchStatus: 'fetching', predicate: ({ meta }) => !meta?.ownPace },
    { cancelRefetch: false },
  );
  queued = undefined;
  const fetched = queryClient.invalidateQueries({ predicate });
  stalePatched.clear();
  await fetched;
}

/**
 * Like {@link refresh}, but skips the queries that live updates patch, except those named in
 * `patched`.
 */
export function refreshUnpatched(patched: readonly Patched[]): Promise<void> {
  for (const name of patched) stalePatched.add(name);
  queued ??= running = running.then(refetchActive);
  return queued;
}

/**
 * Fetches all that is on screen again, and resolves once the cache is newer than this call. Calls
 * made meanwhile share one further refresh, so that busy agents neither flood nor starve the page.
 */
export function refresh(): Promise<void> {
  return refreshUnpatched(['lanes', 'project']);
}
