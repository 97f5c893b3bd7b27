import { addToGroup, groupBy } from '../group-by.ts';
import { LIMITS } from '../limits.ts';
import { findCycles, waitOf, type Link } from '../rules/links.ts';

type Edges = Map<string, string[]>;

/** Who waits on whom, as links are added one by one. */
class WaitGraph {
  readonly #waitsOn: Edges = new Map();
  readonly #waitedOnBy: Edges = new Map();

  add(waiter: string, on: string): void {
    addToGroup(this.#waitsOn, waiter, on);
    addToGroup(this.#waitedOnBy, on, waiter);
  }

  /**
   * Whether `from` waits on `to`, directly or not. Searches from both ends in turn, and stops as
   * soon as either side is exhausted.
   */
  hasPath(from: string, to: string): boolean {
    const ahead = new Set([from]);
    const behind = new Set([to]);
    const sides = [
      [ahead.values(), this.#waitsOn, ahead, behind],
      [behind.values(), this.#waitedOnBy, behind, ahead],
    ] as const;
    for (;;) {
      for (const [queue, edges, own, other] of sides) {
        const { value: id } = queue.next();
        if (id === undefined) return false;
        if (other.has(id)) return true;
        for (const next of edges.get(id) ?? []) own.add(next);
      }
    }
  }
}

/** The links among `added` that would close a cycle, if each is added to `existing` in turn. */
export function closingLinks(existing: readonly Link[], added: readonly Link[]): Set<Link> {
  const cycles = findCycles([...existing, ...added]);
  const cycleOf = new Map(cycles.flatMap((ids, index) => ids.map((id) => [id, index] as const)));
  const waits = new WaitGraph();
  const closing = new Set<Link>();
  const addedSet = new Set(added);
  for (const link of [...existing, ...added]) {
    const wait = waitOf(link);
    if (!wait || !cycleOf.has(link.from) || cycleOf.get(link.from) !== cycleOf.get(link.to))
      continue;
    if (addedSet.has(link) && waits.hasPath(wait[1], wait[0])) closing.add(link);
    else waits.add(...wait);
  }
  return closing;
}

/** The parent links among `added` that would nest tasks too deep. No link may be in a cycle. */
export function tooDeepLinks(existing: readonly Link[], added: readonly Link[]): Set<Link> {
  const parentLinks = [...existing, ...added].filter(({ kind }) => kind === 'parent');
  const children = groupBy(parentLinks, ({ to }) => to);
  const childIds = new Set(parentLinks.map(({ from }) => from));
  const depths = new Map([...children.keys()].flatMap((id) => (childIds.has(id) ? [] : [[id, 1]])));
  const tooDeep = new Set<Link>();
  const addedSet = new Set(added);
  for (const [id, depth] of depths) {
    for (const link of children.get(id) ?? []) {
      if (depth >= LIMITS.nesting && addedSet.has(link)) tooDeep.add(link);
      depths.set(link.from, tooDeep.has(link) ? 1 : depth + 1);
    }
  }
  return tooDeep;
}
