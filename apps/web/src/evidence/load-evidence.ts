import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Card, EvidenceResult, TaskDetail } from '@vibe/api';
import { useEffect } from 'react';
import { api, queryClient } from '../api/client.ts';
import { useProject } from '../api/project.ts';
import { SELF_REFRESHING } from '../api/refresh.ts';

const POLL_MS = 20_000;

/** Refetches the check results of task `id`, or of all tasks on screen. */
export function refreshEvidence(id?: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: id ? ['evidence', id] : ['evidence'] });
}

/**
 * Loads a task's check results. Each fetch costs a call to git, so other tasks' changes cause
 * none.
 */
export function useEvidence(
  task: Card | TaskDetail,
  enabled = true,
): UseQueryResult<EvidenceResult> {
  const { checks } = useProject().settings;
  const { id, status, run } = task;
  const checkedAt = 'checkedAt' in task ? task.checkedAt : (task.checks.at(-1)?.at ?? null);
  const handInId = task.handIn?.id;
  return useQuery({
    queryKey: [
      'evidence',
      id,
      handInId,
      { checkedAt, status, checks, role: run?.role, run: run?.outcome },
    ],
    queryFn: () => api.checks.evidence.query({ id }),
    // One hand-in's evidence must not stand in for the next one's, even for a moment.
    placeholderData: (previous, query) => (query?.queryKey[2] === handInId ? previous : undefined),
    enabled,
    meta: SELF_REFRESHING,
    // Scrolling remounts a card often, so it may use the cache. A panel or a dialog must be
    // current.
    staleTime: 'checkedAt' in task ? POLL_MS : 0,
    gcTime: POLL_MS,
    refetchInterval: POLL_MS,
  });
}

/**
 * Refetches evidence when the window gains focus, as editing code makes it stale with no live
 * update.
 */
export function useEvidenceOnFocus(): void {
  useEffect(() => {
    const listener = (): void => void refreshEvidence();
    addEventListener('focus', listener);
    return () => removeEventListener('focus', listener);
  }, []);
}
