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
import { refreshBeyondPatch, type Patched } from './refresh.ts';

function including(known: string[], names: string[]): string[] {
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
    tags: including(
      project.tags,
      cards.flatMap(({ tags }) => tags),
    ),
    users: including(project.users, users),
    workspaces: [
      ...new Set([...project.workspaces, ...cards.flatMap(({ workspace }) => workspace ?? [])]),
    ],
  };
}

/** Gives whether the query is now as the server would answer it. */
function patch({ queryKey, state, meta }: Query, delta: Delta): boolean {
  if (!state.data || state.error) return false;
  // An answer that is on its way may be older than the delta, and would replace it.
  const settled = state.fetchStatus === 'idle' && !state.isInvalidated;
  if (meta?.patched === 'project') {
    queryClient.setQueryData(queryKey, patchProject(state.data as Project, delta));
    return settled;
  }
  const query = queryKey[1] as LaneQuery;
  const shown = { filtered: isFiltered(query), discarded: query.discarded };
  const { lanes, exact } = patchLanes(state.data as Lanes, delta, shown);
  queryClient.setQueryData(queryKey, lanes);
  return settled && exact;
}

/** Puts a live update on the columns and the counts, and asks only for what it does not tell. */
export function applyDelta(delta: Delta): void {
  updateSelected(delta.cards);
  deselect(delta.gone);
  const unsure = queryClient
    .getQueryCache()
    .findAll({ predicate: ({ meta }) => Boolean(meta?.patched) })
    .filter((query) => !patch(query, delta));
  void refreshBeyondPatch(unsure.map(({ meta }) => meta?.patched as Patched));
}
