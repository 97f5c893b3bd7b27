import { groupBy } from '../group-by.ts';
import type { PlanItem, PlanOrigin } from './plan.ts';

/** What an earlier filing left on the board for an item with these words. */
export interface FiledItem {
  id: string;
  words: string;
  origin: PlanOrigin;
  /** Whether it is done, discarded or deleted. */
  closed: boolean;
  parent: string | null;
  /** Whether it was filed from this place in its plan. */
  isAt: (place: string) => boolean;
}

/**
 * A key for each item's place in the plan. It tells apart items with the same words by what they
 * are under, and then by their order.
 */
export function placesOf(items: readonly PlanItem[]): Map<PlanItem, string> {
  const above = ({ parent, section }: PlanItem): string[] => {
    const item = parent && items[parent - 1];
    return item ? [...above(item), item.words] : [section];
  };
  const seen = new Map<string, number>();
  // Open ones count first, so that a ticked twin does not take the place of one that was filed.
  const openFirst = items.toSorted((a, b) => Number(a.ticked) - Number(b.ticked));
  return new Map(
    openFirst.map((item) => {
      const path = JSON.stringify([...above(item), item.words]);
      seen.set(path, (seen.get(path) ?? 0) + 1);
      return [item, `${path}${seen.get(path)}`];
    }),
  );
}

const originKey = ({ origin }: FiledItem): string => JSON.stringify([origin.name, origin.title]);

/**
 * Keeps what came from this plan, and not from another with "Write the tests" in it. Two plans are
 * one if two of these agree: the file, the title, most of the items.
 */
export function fromSamePlan(
  filed: readonly FiledItem[],
  plan: Pick<PlanOrigin, 'name' | 'title'>,
  count: number,
): FiledItem[] {
  // Counted over every filing with that file or title, as each later one adds only a few items.
  const sharedWith = (field: 'name' | 'title'): number => {
    const alike = filed.filter(({ origin }) => origin[field] === plan[field]);
    // Ten plans that each say "Write the tests" share one item with this one, and not ten.
    const maxPerPlan = (same: FiledItem[]): number =>
      Math.max(...[...groupBy(same, originKey).values()].map(({ length }) => length));
    return [...groupBy(alike, ({ words }) => words).values()].reduce(
      (sum, same) => sum + maxPerPlan(same),
      0,
    );
  };
  const shared = { name: sharedWith('name'), title: sharedWith('title') };
  const groups = groupBy(filed, originKey);
  return [...groups.values()].flatMap((group) => {
    const { origin } = group[0] as FiledItem;
    const size = Math.min(count, Math.max(...group.map((candidate) => candidate.origin.filed)));
    const [field, secondField] = (['name', 'title'] as const).filter(
      (candidate) => origin[candidate] === plan[candidate],
    );
    return secondField || (field && 2 * shared[field] > size) ? group : [];
  });
}

/** Pairs a plan's items with what was filed of them before. */
export function matchFiled(
  places: ReadonlyMap<PlanItem, string>,
  filed: readonly FiledItem[],
): Map<PlanItem, FiledItem> {
  const free = groupBy(filed, ({ words }) => words);
  const matches = new Map<PlanItem, FiledItem>();
  const pair = (
    items: PlanItem[],
    fits: (candidate: FiledItem, item: PlanItem) => boolean,
  ): void => {
    for (const item of items) {
      const candidates = matches.has(item) ? [] : (free.get(item.words) ?? []);
      const index = candidates.findIndex((candidate) => fits(candidate, item));
      if (index >= 0) matches.set(item, candidates.splice(index, 1)[0] as FiledItem);
    }
  };
  const openFirst = [...places.keys()];
  const inOrder = openFirst.toSorted((a, b) => a.number - b.number);
  const alike = groupBy(inOrder, ({ words }) => words);
  const ids = new Set(filed.map(({ id }) => id));
  // An item may have moved, unless it was finished as part of something that the plan has dropped.
  const mayHaveMoved = ({ closed, parent }: FiledItem) => !closed || !parent || ids.has(parent);

  pair(openFirst, (candidate, item) => candidate.isAt(places.get(item) ?? ''));
  pair(inOrder, (candidate, { words, parent }) => {
    if (alike.get(words)?.length === 1) return mayHaveMoved(candidate);
    const above = parent && inOrder[parent - 1];
    return candidate.parent === (above ? matches.get(above)?.id : null);
  });
  pair(openFirst, mayHaveMoved);
  return matches;
}
