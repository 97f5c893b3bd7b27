import { replaceEqualDeep, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { TaskDetail } from '@vibe/api';
import { reviewIdOf } from '@vibe/core/internal';
import { useEffect } from 'react';
import { api, queryClient } from '../api/client.ts';
import { SELF_REFRESHING } from '../api/refresh.ts';
import type { Work } from '../diff/changed-file.ts';

const POLL_MS = 20_000;

/** Asks again for what is said beside a task's diff, such as its later changes. The diff itself stays. */
export function refreshWork(id: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['work', id] });
}

/** Drops the diff that is shown for a task, and loads the latest. */
export function reloadWork(id: string): Promise<void> {
  return queryClient.resetQueries({ queryKey: ['work', id] });
}

/** Returns `latest` only if it is about the same change as `shown`, or `shown` had none to show. */
function keepShownChange(shown: Work | undefined, latest: Work): Work {
  if (!shown || shown.missing) return latest;
  const isSame = shown.diff?.commit === latest.diff?.commit && shown.diff?.to === latest.diff?.to;
  return isSame ? replaceEqualDeep(shown, latest) : shown;
}

/** A task's changes. They hold still while they are read, so that what is accepted is what was seen. */
export function useWork(task: TaskDetail): UseQueryResult<Work> {
  const { id, status, handIn, branch } = task;
  const inReview = status === 'review';
  // The server sends no event for an edit after the hand-in, so refetch on coming back from an editor.
  useEffect(() => {
    if (!inReview) return undefined;
    const listener = (): void => void refreshWork(id);
    addEventListener('focus', listener);
    return () => removeEventListener('focus', listener);
  }, [id, inReview]);
  return useQuery({
    queryKey: ['work', id, { status, reviewId: reviewIdOf(task), branch: !handIn && branch }],
    queryFn: () => api.review.diff.query({ id }),
    structuralSharing: (shown, latest) =>
      keepShownChange(shown as Work | undefined, latest as Work),
    meta: SELF_REFRESHING,
    staleTime: Infinity,
    gcTime: 0,
    refetchInterval: inReview && POLL_MS,
  });
}
