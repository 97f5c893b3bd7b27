import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { queryClient, trpc } from '../api/client.ts';
import { useOwnInbox } from '../inbox/scope.ts';
import { currentView, navigate } from '../view/address.ts';

const IN_REVIEW = { kind: 'review' } as const;
const OWN_IN_REVIEW = { ...IN_REVIEW, mine: true };

/** A task's position and neighbours among those that wait for review. */
export interface Queue {
  /** From 1, or 0 if it is not among the first of them. */
  position: number;
  total: number;
  previous?: string;
  next?: string;
}

// A task is out of the queue by the time it is decided, so its place is kept from before.
let last = { filter: IN_REVIEW, index: 0 };

/** Shows a task's work on the review screen. */
export function openReview(id: string): void {
  navigate({ screen: 'review', at: id, task: undefined });
}

/** Whether the review screen is showing this task. */
export function isOnReview(id: string): boolean {
  const { screen, at } = currentView();
  return screen === 'review' && at !== undefined && id.startsWith(at);
}

/** Goes on from a task that was decided, if it is still shown: to the next, or else to the inbox. */
export function leaveReview(id: string): void {
  if (!isOnReview(id)) return;
  const { items = [] } = queryClient.getQueryData(trpc.inbox.get.queryKey(last.filter)) ?? {};
  const others = items.filter(({ card }) => card.id !== id);
  const next = others[last.index] ?? others[0];
  if (next) openReview(next.card.id);
  else navigate({ screen: 'inbox', task: undefined });
}

/** The work that waits for review, in the inbox's order, as seen from one task. */
export function useQueue(id: string | undefined): Queue | undefined {
  const enabled = useOwnInbox();
  const all = useQuery(trpc.inbox.get.queryOptions(IN_REVIEW)).data;
  const own = useQuery(trpc.inbox.get.queryOptions(OWN_IN_REVIEW, { enabled })).data;
  const includesTask = (inbox: typeof all): boolean =>
    inbox?.items.some(({ card }) => card.id === id) ?? false;
  // Someone else's work, opened from its card, has its neighbours in everyone's queue.
  const [filter, data] =
    enabled && (includesTask(own) || !includesTask(all)) ? [OWN_IN_REVIEW, own] : [IN_REVIEW, all];
  const ids = data?.items.map(({ card }) => card.id) ?? [];
  const index = ids.indexOf(id ?? '');
  useEffect(() => {
    if (index >= 0) last = { filter, index };
  }, [filter, index]);
  if (!data) return undefined;
  return {
    position: index + 1,
    total: data.counts.review,
    previous: ids[index - 1],
    next: ids[index + 1],
  };
}
