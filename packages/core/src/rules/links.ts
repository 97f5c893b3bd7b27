import { addToGroup } from '../group-by.ts';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { inputTerm, remedyOf } from '../remedy.ts';
import { shortId } from '../task/id.ts';
import type { Task } from '../task/task.ts';

/** A link that the task `from` states. */
export interface Link {
  from: string;
  kind: 'parent' | 'blockedBy' | 'related';
  to: string;
}

type Linked = Pick<Task, 'id' | 'parent' | 'blockedBy' | 'related'> &
  Partial<Pick<Task, 'source' | 'closedAt'>>;
type Graph = Map<string, string[]>;

/**
 * The links that a task states. Other tools let a child wait on its own parent. Once such a child is
 * finished that is only history, and no cycle.
 */
export function linksOf({
  id: from,
  parent,
  blockedBy,
  related,
  source,
  closedAt,
}: Linked): Link[] {
  const blockers = source && closedAt ? blockedBy.filter((id) => id !== parent) : blockedBy;
  return [
    ...(parent ? [{ from, kind: 'parent' as const, to: parent }] : []),
    ...blockers.map((to) => ({ from, kind: 'blockedBy' as const, to })),
    ...related.map((to) => ({ from, kind: 'related' as const, to })),
  ];
}

/** Who waits on whom through a link: a task on its blocker, and a parent on its child. */
export function waitOf({ from, kind, to }: Link): [waiter: string, on: string] | null {
  if (kind === 'related') return null;
  return kind === 'parent' ? [to, from] : [from, to];
}

function waitGraph(links: readonly Link[]): Graph {
  const graph: Graph = new Map();
  for (const wait of links.map(waitOf)) if (wait) addToGroup(graph, ...wait);
  return graph;
}

/** The groups of tasks that wait on each other. Tarjan's algorithm, with a stack of its own. */
export function findCycles(links: readonly Link[]): string[][] {
  const graph = waitGraph(links);
  const stackIndex = new Map<string, number>();
  const stack: string[] = [];
  const cycles: string[][] = [];
  const enter = (id: string) => {
    stackIndex.set(id, stack.length);
    stack.push(id);
    return { id, at: stack.length - 1, low: stack.length - 1, rest: [...(graph.get(id) ?? [])] };
  };
  for (const root of graph.keys()) {
    const path = stackIndex.has(root) ? [] : [enter(root)];
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.rest.pop();
      if (next !== undefined) {
        const seenAt = stackIndex.get(next);
        if (seenAt === undefined) path.push(enter(next));
        else step.low = Math.min(step.low, seenAt);
        continue;
      }
      path.pop();
      const caller = path.at(-1);
      if (caller) caller.low = Math.min(caller.low, step.low);
      if (step.low < step.at) continue;
      const group = stack.splice(step.at);
      for (const id of group) stackIndex.set(id, Infinity);
      if (group.length > 1 || graph.get(step.id)?.includes(step.id)) cycles.push(group.toSorted());
    }
  }
  return cycles;
}

/** Everything that `start` waits on, directly or not, each with its distance. */
function distancesFrom(graph: Graph, start: string): Map<string, number> {
  const found = new Map([[start, 0]]);
  for (const [id, distance] of found) {
    for (const next of graph.get(id) ?? []) if (!found.has(next)) found.set(next, distance + 1);
  }
  return found;
}

function checkNesting(id: string, links: readonly Link[]): void {
  const down = links.filter(({ kind }) => kind === 'parent');
  const up = down.map(({ from, kind, to }) => ({ from: to, kind, to: from }));
  const farthest = (subset: Link[]): number =>
    [...distancesFrom(waitGraph(subset), id).values()].at(-1) ?? 0;
  if (farthest(up) + 1 + farthest(down) <= LIMITS.nesting) return;
  throw new Refusal(
    'E_TOO_LARGE',
    `That would nest tasks more than ${LIMITS.nesting} deep.`,
    remedyOf`Give ${inputTerm('--parent', 'parent')} a task nearer the top of the tree.`,
  );
}

/**
 * Refuses new links that close a cycle or nest too deep. `otherLinks` must hold the links of every
 * task that `after` waits on, directly or not, and those of its ancestors.
 */
export function checkLinks(before: Linked, after: Linked, otherLinks: readonly Link[]): void {
  const old = new Set(linksOf(before).map(({ kind, to }) => kind + to));
  const added = linksOf(after).filter(({ kind, to }) => !old.has(kind + to));
  if (added.length === 0) return;
  const links = [...otherLinks.filter(({ from }) => from !== after.id), ...linksOf(after)];
  const graph = waitGraph(links);
  for (const link of added) {
    const wait = waitOf(link);
    const flag = { parent: '--parent', blockedBy: '--blocked-by', related: '--related' }[link.kind];
    const remedy = remedyOf`Give ${inputTerm(flag, link.kind)} another task`;
    if (link.to === link.from) {
      throw new Refusal('LINK_CYCLE', "A task can't be linked to itself.", remedyOf`${remedy}.`);
    }
    if (wait && distancesFrom(graph, wait[1]).has(wait[0])) {
      throw new Refusal(
        'LINK_CYCLE',
        `This task and ${shortId(link.to)} would wait on each other for ever: a task waits on its blockers, and a parent on its children.`,
        remedyOf`${remedy}, or use ${inputTerm('--related', 'related')}, which makes nothing wait.`,
      );
    }
    if (link.kind === 'parent') checkNesting(after.id, links);
  }
}
