import type { Query } from '@tanstack/react-query';
import type { Delta } from '@vibe/api';
import { sameName } from '@vibe/core/internal';
import type { Lanes } from '../board/lanes.ts';
import type { LaneQuery } from '../board/load-lanes.ts';
import { patchLanes } from '../board/patch-lanes.ts';
import { deselect, updateSelected } from '../selection/selection.ts';
import { isFiltered } from '../view/address.ts';
import { queryClient } from './client.ts';
import type { Project } from './project.ts';
import { refreshUnpatched, type Patched } from './refresh.ts';

function withNames(known: string[], names: string[]): string[] {
  return names.reduce(
    (all, name) => (!name || all.some((other) => sameName(name, other)) ? all : [...all, name]),
    known,
  );
}

/** A tag or a user that no task has any more stays on offer until the project is next fetched. */
function patchProject(project: Project, { cards, overview }: Delta): Project {
  const users = cards.flatMap(({ author, assignee, claim, run }) => [
    author,
    assignee ?? '',
    (!run && claim?.by) || '',
  ]);
  return {
    ...project,
    ...overview,
    tags: withNames(
      project.tags,
      cards.flatMap(({ tags }) => tags),
    ),
    users: withNames(project.users, users),
    workspaces: [
      ...new Set([...project.workspaces, ...cards.flatMap(({ workspace }) => workspace ?? [])]),
    ],
  };
}

/**
 * Applies a delta to a cached query, and returns whether it now matches what the server would
 * send.
 */
function patchQuery({ queryKey, state, meta }: Query, delta: Delta): boolean {
  if (!state.data || state.error) return false;
  // An answer that is on its way may be older than the delta, and would replace it.
  const isCurrent = state.fetchStatus === 'idle' && !state.isInvalidated;
  if (meta?.patched === 'project') {
    queryClient.setQueryData(queryKey, patchProject(state.data as Project, delta));
    return isCurrent;
  }
  const query = queryKey[1] as LaneQuery;
  const options = { filtered: isFiltered(query), discarded: query.discarded };
  const { lanes, exact } = patchLanes(state.data as Lanes, delta, options);
  queryClient.setQueryData(queryKey, lanes);
  return isCurrent && exact;
}

/**
 * Applies a live update to the cached columns and counts, and refetches only what it does not
 * cover.
 */
export function applyDelta(delta: Delta): void {
  updateSelected(delta.cards);
  deselect(delta.gone);
  const staleQueries = queryClient
    .getQueryCache()
    .findAll({ predicate: ({ meta }) => Boolean(meta?.patched) })
    .filter((query) => !patchQuery(query, delta));
  void refreshUnpatched(staleQueries.map(({ meta }) => meta?.patched as Patched));
}
