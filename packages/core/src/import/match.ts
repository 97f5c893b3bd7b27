// Which of a board's tasks an entry has been imported as before.
import { ERASED_CHARACTER, isMaskOf } from '../events/erasure.ts';
import { groupBy } from '../group-by.ts';
import type { TaskState } from '../task/task.ts';
import type { Entry } from './entry.ts';

/** A task that an import made: as its imports alone left it, and as it is now. */
export interface ImportedTask {
  imported: TaskState;
  now: TaskState;
}

/** What a record is recognised by. `description` is a digest of that text. */
export type Traits = Record<'title' | 'created' | 'description' | 'status', string | undefined>;

/** An entry or a task, with its traits. */
interface Recognisable {
  traits: Traits;
}

/** The traits of an entry. `digest` shortens a text, so that the traits of many take little memory. */
export const traitsOfEntry = (
  { set, createdAt, move }: Entry,
  digest: (text: string) => string,
): Traits => ({
  title: set.title,
  created: createdAt === undefined ? undefined : new Date(createdAt).toISOString(),
  description: digest(set.description ?? ''),
  status: `${move?.to} ${move?.archived ?? false}`,
});

/** The traits of a task as its imports alone left it, to compare with those of an entry. */
export const traitsOfTask = (imported: TaskState, digest: (text: string) => string): Traits => ({
  title: imported.title,
  created: imported.createdAt,
  description: digest(imported.description),
  status: `${imported.status} ${imported.archived}`,
});

/** The sets of traits by which an entry is matched to a task, from the surest to the weakest. */
const MATCH_TRAITS: (keyof Traits)[][] = [
  ['title', 'created', 'description', 'status'],
  ['title', 'description', 'status'],
  ['title', 'created'],
  ['title', 'description'],
  ['title'],
  ['created'],
];

/**
 * Pairs entries that share a key with the tasks that were made under it. An entry that has neither
 * the title nor the date of any is a new record under a reused id, unless it has no date to go by.
 */
export function matchEntries<Source extends Recognisable, Task extends Recognisable>(
  entries: readonly Source[],
  tasks: readonly Task[],
): Map<Source, Task> {
  const matches = new Map<Source, Task>();
  const unmatched = new Set(tasks);
  for (const names of [...MATCH_TRAITS, []]) {
    if (unmatched.size === 0 || matches.size === entries.length) break;
    const signatureOf = (traits: Traits): string =>
      JSON.stringify(names.map((name) => traits[name]));
    const bySignature = groupBy([...unmatched].toReversed(), (task) => signatureOf(task.traits));
    for (const entry of entries) {
      if (matches.has(entry) || (names.length === 0 && entry.traits.created !== undefined))
        continue;
      const task = bySignature.get(signatureOf(entry.traits))?.pop();
      if (task && unmatched.delete(task)) matches.set(entry, task);
    }
  }
  return matches;
}

/**
 * How many of the entries whose keys are taken are still recognisable, or null if so few are that
 * they must be another project's. Two spreadsheets both have a row 1.
 */
export function likenessOf(groups: readonly [Recognisable[], Recognisable[]][]): number | null {
  const taken = groups.filter(([, tasks]) => tasks.length > 0);
  const alike = taken.filter(([entries, tasks]) => {
    const known = new Set(tasks.flatMap(({ traits: { title, created } }) => [title, created]));
    const masked = tasks.flatMap(({ traits: { title } }) =>
      title?.includes(ERASED_CHARACTER) ? title : [],
    );
    const wasErased = (title = ''): boolean => masked.some((one) => isMaskOf(one, title));
    return entries.some(
      ({ traits: { title, created } }) =>
        known.has(title) || known.has(created) || wasErased(title),
    );
  });
  return groups.length === 1 || alike.length * 2 >= taken.length ? alike.length : null;
}
