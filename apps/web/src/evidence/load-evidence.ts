import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Card, EvidenceResult, TaskDetail } from '@vibe/api';
import { useEffect } from 'react';
import { api, queryClient } from '../api/client.ts';
import { useProject } from '../api/project.ts';
import { OWN_PACE } from '../api/refresh.ts';

const POLL_MS = 20_000;

/** Asks again how the checks stand: for one task, or for all on screen. */
export function refreshEvidence(id?: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: id ? ['evidence', id] : ['evidence'] });
}

/** How a task's checks stand. Each answer costs a call to git, so other tasks' changes ask for none. */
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
    placeholderData: (earlier, query) => (query?.queryKey[2] === handInId ? earlier : undefined),
    enabled,
    meta: OWN_PACE,
    // Scrolling mounts a card again and again, but a panel or a dialog is opened to be believed.
    staleTime: 'checkedAt' in task ? POLL_MS : 0,
    gcTime: POLL_MS,
    refetchInterval: POLL_MS,
  });
}

/** An edit makes evidence stale with no word from the server, and coming back from an editor hints at one. */
export function useEvidenceOnFocus(): void {
  useEffect(() => {
    const listener = (): void => void refreshEvidence();
    addEventListener('focus', listener);
    return () => removeEventListener('focus', listener);
  }, []);
}
