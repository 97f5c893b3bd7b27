import { groupBy } from '../group-by.ts';
import { LIMITS } from '../limits.ts';
import { linksOf, waitOf, type Link } from '../rules/links.ts';
import { isClosed } from '../task/vocabulary.ts';
import { closingLinks, tooDeepLinks } from './acyclic.ts';
import type { Entry, EntryRef, Remark } from './entry.ts';
import type { Known } from './match.ts';

/** An entry, with the task that it is or will be. */
export interface Placed {
  entry: Entry;
  id: string;
  known?: Known;
}

/** An entry's links as tasks' ids. `missing` has the source's ids of those that lead nowhere. */
export interface Linking {
  parent?: string | null;
  blockedBy?: string[];
  related?: string[];
  missing: Partial<Record<Link['kind'], string[]>>;
}

const KINDS = ['parent', 'blockedBy', 'related'] as const;
const NAMES = { parent: 'parent', blockedBy: 'blocker', related: 'related task' };

const keyOf = ({ from, kind, to }: Link): string => `${from} ${kind} ${to}`;

/** Of records that share an id, a link means one that is archived just if its own is, and else the last before it. It must be asked in their order. */
function finderFor(all: readonly Placed[]): (key: string, from: Placed) => string | undefined {
  const realmOf = (key: string, { entry }: Placed): string =>
    `${entry.move?.archived ?? false} ${key}`;
  const byRealm = groupBy(all, (one) => realmOf(one.entry.key, one));
  const byKey = groupBy(all, ({ entry }) => entry.key);
  const last = new Map<string, Placed>();
  let passed = 0;
  return (key, from) => {
    for (let one = all[passed]; one && one !== from; one = all[(passed += 1)])
      last.set(realmOf(one.entry.key, one), one);
    const other = (some: Placed[] = []): Placed | undefined => some.find((one) => one !== from);
    const [realm, any] = [realmOf(key, from), byKey.get(key)];
    return (last.get(realm) ?? other(byRealm.get(realm)) ?? other(any) ?? any?.[0])?.id;
  };
}

/**
 * Works out each entry's links, so that the board gets no cycle. `elsewhere` has the tasks of
 * earlier imports by key, and `standing` all the board's links.
 */
export function linkEntries(
  all: readonly Placed[],
  elsewhere: ReadonlyMap<string, string>,
  standing: readonly Link[],
): { linking: Map<string, Linking>; warnings: Remark[]; cycles: Remark[] } {
  const [find, linking] = [finderFor(all), new Map<string, Linking>()];
  const [warnings, cycles]: [Remark[], Remark[]] = [[], []];
  const stated = new Map<string, { link: Link; ref: EntryRef; entry: Entry }>();
  const before = new Set<string>();
  for (const one of all) {
    const [{ entry, id: from, known }, missing] = [one, {} as Linking['missing']];
    linking.set(from, {
      parent: entry.parent === undefined ? undefined : null,
      blockedBy: entry.blockedBy && [],
      related: entry.related && [],
      missing,
    });
    for (const link of known ? linksOf(known.imported) : [])
      if (entry[link.kind] !== undefined) before.add(keyOf(link));
    for (const kind of KINDS) {
      for (const ref of [entry[kind] ?? []].flat()) {
        const to = find(ref.key, one) ?? elsewhere.get(ref.key);
        if (to && to !== from)
          stated.set(keyOf({ from, kind, to }), { link: { from, kind, to }, ref, entry });
        else if (ref.id !== undefined) {
          (missing[kind] ??= []).push(ref.id);
          const why = `${entry.id} names ${to ? 'itself' : `${ref.id}, which was not imported,`} as its ${NAMES[kind]}. That is noted on the task, and is no link.`;
          warnings.push({ where: entry.where, why });
        }
      }
    }
  }

  const staying = standing.filter((link) => !before.has(keyOf(link)) || stated.has(keyOf(link)));
  // As in `linksOf`, a finished child may have waited on its parent.
  const isHistory = ({ from, kind, to }: Link, { move }: Entry): boolean =>
    kind === 'blockedBy' &&
    Boolean(move && (move.archived || isClosed(move.to))) &&
    stated.has(keyOf({ from, kind: 'parent', to }));
  // A tree is worth more than an order of work, so parents come first.
  const fresh = KINDS.flatMap((kind) =>
    [...stated].flatMap(([key, { link, entry }]) =>
      link.kind === kind && !before.has(key) && !isHistory(link, entry) ? link : [],
    ),
  );
  const closing = closingLinks(staying, fresh);
  const tooDeep = tooDeepLinks(
    staying,
    fresh.filter((link) => !closing.has(link)),
  );

  for (const { link, ref, entry } of stated.values()) {
    const [own, { kind, to }] = [linking.get(link.from) as Linking, link];
    const demoted = closing.has(link) || tooDeep.has(link);
    if (kind === 'parent' && !demoted) own.parent = to;
    else (own[demoted || kind === 'parent' ? 'related' : kind] ??= []).push(to);
    if (!demoted) continue;
    const harm = closing.has(link) ? 'close a cycle' : `nest tasks over ${LIMITS.nesting} deep`;
    const why = `${entry.id}'s link to its ${NAMES[kind]} ${ref.id ?? ref.key} would ${harm}, so it is kept as a related link.`;
    (closing.has(link) ? cycles : warnings).push({ where: entry.where, why });
  }
  return { linking, warnings, cycles };
}

/** Items in an order in which each comes after those that it waits on, as far as cycles allow. */
export function waitedOnFirst<Item extends { id: string }>(
  items: readonly Item[],
  links: readonly Link[],
): Item[] {
  const waits = groupBy(
    links.flatMap((link) => {
      const wait = waitOf(link);
      return wait ? [wait] : [];
    }),
    ([waiter]) => waiter,
  );
  const [left, ordered] = [groupBy(items, ({ id }) => id), [] as Item[]];
  for (const { id: root } of items) {
    for (const path = [root]; path.length > 0;) {
      const id = path.at(-1) as string;
      const [, next] = waits.get(id)?.pop() ?? [];
      if (next !== undefined) path.push(next);
      else {
        ordered.push(...(left.get(id) ?? []));
        left.delete(path.pop() as string);
      }
    }
  }
  return ordered;
}
