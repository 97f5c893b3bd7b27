// Gives each entry its task. An id follows from the entry's key, so every clone arrives at the same.
import {
  fold,
  groupBy,
  likenessOf,
  matchEntries,
  TASK_ID_LENGTH,
  type Entry,
  type ImportFormat,
  type Known,
  type Placed,
  type TaskEvent,
} from '@vibe/core/internal';
import { derived } from '../derived-id.ts';
import type { StoreView } from '../store.ts';

type Found = Known & { events: TaskEvent[] };

/** The tasks that one project's records have become. Each key has a row of them, for records that share it. */
class Shelf {
  readonly found = new Map<string, Found[]>();
  readonly nth: number;
  readonly #name: string[];

  constructor(format: ImportFormat, nth: number) {
    this.nth = nth;
    this.#name = [format, String(nth)];
  }

  idOf(key: string, slot: number): string {
    return derived(TASK_ID_LENGTH, ...this.#name, key, String(slot));
  }

  /** Finds the tasks of these keys. With each key comes the number that it is likely to have. */
  async load(view: StoreView, sizes: readonly [key: string, size: number][]): Promise<this> {
    for (let left = sizes; left.length > 0;) {
      const asked = left.map(([key, size]) => {
        const from = this.found.get(key)?.length ?? 0;
        return Array.from({ length: size }, (_, at) => this.idOf(key, from + at));
      });
      const tasks = await view.tasks(asked.flat());
      for (const [at, [key]] of left.entries()) {
        const row = this.found.get(key) ?? [];
        for (const id of asked[at] ?? []) {
          const [now, events] = [tasks.get(id), tasks.has(id) ? await view.events(id) : []];
          if (!now) break;
          const own = events.filter(({ imported }) => imported);
          row.push({
            now,
            events,
            imported: own.length === events.length ? now : (fold(id, own) ?? now),
          });
          this.found.set(key, row);
        }
      }
      left = left.filter((_, at) => asked[at]?.every((id) => tasks.has(id)));
    }
    return this;
  }
}

/** Where entries go on a board. */
export interface Placing {
  placed: (Placed & { known?: Found })[];
  /** The tasks of earlier imports that the entries link to, by key. */
  elsewhere: Map<string, string>;
  /** Whether they are new, although the board has another project's tasks under their ids. */
  besideOthers: boolean;
}

/** Finds each entry's task, or an id for a new one. */
export async function placeEntries(
  view: StoreView,
  format: ImportFormat,
  entries: readonly Entry[],
): Promise<Placing> {
  const groups = groupBy(entries, ({ key }) => key);
  const sizes = [...groups].map(([key, { length }]): [string, number] => [key, length]);
  let [shelf, best] = [undefined as Shelf | undefined, -1];
  for (let nth = 0; best < groups.size; nth += 1) {
    const next = await new Shelf(format, nth).load(view, sizes);
    const likeness = likenessOf([...groups].map(([key, own]) => [own, next.found.get(key) ?? []]));
    if (likeness !== null && likeness > best) [shelf, best] = [next, likeness];
    if (next.found.size === 0) break;
  }
  const chosen = shelf as Shelf;

  const tasks = new Map<Entry, Placing['placed'][number]>();
  for (const [key, own] of groups) {
    const row = chosen.found.get(key) ?? [];
    const matches = matchEntries(own, row);
    let slot = row.length;
    for (const entry of own) {
      const known = matches.get(entry) as Found | undefined;
      if (known || !entry.gone)
        tasks.set(entry, { entry, known, id: known?.now.id ?? chosen.idOf(key, slot++) });
    }
  }
  const refs = entries.flatMap(({ parent, blockedBy = [], related = [] }) =>
    [parent ?? [], blockedBy, related].flat(),
  );
  const outside = [...new Set(refs.map(({ key }) => key))].filter((key) => !groups.has(key));
  const besideOthers = chosen.nth > 0 && chosen.found.size === 0;
  await chosen.load(
    view,
    outside.map((key) => [key, 1]),
  );
  return {
    placed: entries.flatMap((entry) => tasks.get(entry) ?? []),
    elsewhere: new Map(
      outside.flatMap((key) => (chosen.found.has(key) ? [[key, chosen.idOf(key, 0)]] : [])),
    ),
    besideOthers,
  };
}
