import { addToGroup, groupBy } from '../group-by.ts';
import { LIMITS } from '../limits.ts';
import { findCycles, waitOf, type Link } from '../rules/links.ts';

type Steps = Map<string, string[]>;

/** Who waits on whom, as links are added one by one. */
class Waits {
  readonly #on: Steps = new Map();
  readonly #by: Steps = new Map();

  add(waiter: string, on: string): void {
    addToGroup(this.#on, waiter, on);
    addToGroup(this.#by, on, waiter);
  }

  /** Searches from both ends in turn, so that it is over as soon as either side is. */
  leads(from: string, to: string): boolean {
    const [ahead, behind] = [new Set([from]), new Set([to])];
    const sides = [
      [ahead.values(), this.#on, ahead, behind],
      [behind.values(), this.#by, behind, ahead],
    ] as const;
    for (;;) {
      for (const [queue, steps, own, other] of sides) {
        const { value: id } = queue.next();
        if (id === undefined) return false;
        if (other.has(id)) return true;
        for (const next of steps.get(id) ?? []) own.add(next);
      }
    }
  }
}

/** Those of some new links that would close a cycle, if each is added in its turn. */
export function closingLinks(standing: readonly Link[], fresh: readonly Link[]): Set<Link> {
  const cycles = findCycles([...standing, ...fresh]);
  const cycleOf = new Map(cycles.flatMap((ids, at) => ids.map((id) => [id, at] as const)));
  const [waits, closing, isFresh] = [new Waits(), new Set<Link>(), new Set(fresh)];
  for (const link of [...standing, ...fresh]) {
    const wait = waitOf(link);
    if (!wait || !cycleOf.has(link.from) || cycleOf.get(link.from) !== cycleOf.get(link.to))
      continue;
    if (isFresh.has(link) && waits.leads(wait[1], wait[0])) closing.add(link);
    else waits.add(...wait);
  }
  return closing;
}

/** Those of some new parent links that would nest tasks too deep. No link may be in a cycle. */
export function tooDeepLinks(standing: readonly Link[], fresh: readonly Link[]): Set<Link> {
  const down = [...standing, ...fresh].filter(({ kind }) => kind === 'parent');
  const [children, isChild] = [
    groupBy(down, ({ to }) => to),
    new Set(down.map(({ from }) => from)),
  ];
  const depths = new Map([...children.keys()].flatMap((id) => (isChild.has(id) ? [] : [[id, 1]])));
  const [tooDeep, isFresh] = [new Set<Link>(), new Set(fresh)];
  for (const [id, depth] of depths) {
    for (const link of children.get(id) ?? []) {
      if (depth >= LIMITS.nesting && isFresh.has(link)) tooDeep.add(link);
      depths.set(link.from, tooDeep.has(link) ? 1 : depth + 1);
    }
  }
  return tooDeep;
}
