import type { Edge } from '@vibe/api';

/** An adjacency list: for each task id, the ids of the tasks one edge away. */
export type Adjacency = ReadonlyMap<string, readonly string[]>;

/** A graph's edges in both directions: to what a task waits for, and to what waits for it. */
export interface GraphIndex {
  predecessors: Adjacency;
  successors: Adjacency;
}

function adjacencyOf(edges: readonly Edge[], start: 'from' | 'to', end: 'from' | 'to'): Adjacency {
  const adjacency = new Map<string, string[]>();
  for (const { [start]: id, [end]: next } of edges) {
    const known = adjacency.get(id) ?? [];
    if (!known.includes(next)) adjacency.set(id, [...known, next]);
  }
  return adjacency;
}

/** Indexes the edges in both directions. */
export function indexEdges(edges: readonly Edge[]): GraphIndex {
  return {
    predecessors: adjacencyOf(edges, 'to', 'from'),
    successors: adjacencyOf(edges, 'from', 'to'),
  };
}

/** `start`, and every task that can be reached from it through any of the adjacency lists. */
export function reachableFrom(start: string, ...adjacencies: Adjacency[]): Set<string> {
  const found = new Set([start]);
  // A set's iterator also visits what is added meanwhile.
  for (const id of found) {
    for (const adjacency of adjacencies)
      for (const next of adjacency.get(id) ?? []) found.add(next);
  }
  return found;
}

/** The groups of tasks that are linked with each other, largest first. */
export function connectedGroups(
  ids: readonly string[],
  { predecessors, successors }: GraphIndex,
): Set<string>[] {
  const groups: Set<string>[] = [];
  for (const id of ids) {
    if (!groups.some((group) => group.has(id)))
      groups.push(reachableFrom(id, predecessors, successors));
  }
  return groups.sort((one, other) => other.size - one.size);
}
