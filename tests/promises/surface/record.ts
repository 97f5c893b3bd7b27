// What programs can rely on, as lines of `path: kinds`, and the rules by which those may change.

/** One thing that a program can name: an export, a flag, a route, an input or a field. */
export interface Entry {
  path: string;
  /** Such as `string`, `optional`, `null`, a type's name or a `"literal"`. */
  kinds: string[];
  /** Whether a program supplies it, or reads it. Without either, its kinds are just facts. */
  way?: 'takes' | 'gives';
  /** What it is a part of. */
  parent?: string;
}

/** The kinds of each path. */
export type Recorded = Map<string, string[]>;

export function parseRecord(text: string): Recorded {
  const lines = [...text.matchAll(/^(.+?):(?: (.+))?$/gm)];
  return new Map(lines.map(([, path, kinds]) => [path, kinds?.split(' ') ?? []]));
}

export function formatRecord(recorded: Recorded): string {
  const line = (path) => `${[`${path}:`, ...recorded.get(path).toSorted()].join(' ')}\n`;
  return [...recorded.keys()].toSorted().map(line).join('');
}

const isLiteral = (kind: string): boolean => kind.startsWith('"');
const covers = (kinds: string[], kind: string): boolean =>
  kinds.includes(kind) ||
  (kinds.includes('any') && kind !== 'optional') ||
  (kinds.includes('string') && isLiteral(kind));

function breakOf({ path, kinds, way, parent }: Entry, recorded: Recorded): string | false {
  const before = recorded.get(path);
  if (!before) {
    const isItem = /(\[\]|\(\)|\*)$/.test(path);
    const isDemanded =
      way === 'takes' && !isItem && !kinds.includes('optional') && recorded.has(parent);
    return isDemanded && `${path} is new, and is required`;
  }
  // A result may become narrower, as long as none of its named values goes.
  const lost = before.filter(
    (kind) => !covers(kinds, kind) && (way !== 'gives' || isLiteral(kind)),
  );
  if (way === 'takes' && lost.includes('optional')) return `${path} has become required`;
  if (lost.length > 0) return `${path} has lost ${lost.join(', ')}`;
  const gained = kinds.filter(
    (kind) => !covers(before, kind) && !(isLiteral(kind) && before.some(isLiteral)),
  );
  return way === 'gives' && gained.length > 0 && `${path} can now be ${gained.join(', ')}`;
}

/** What would break a program that was written against the record. */
export function breaksOf(recorded: Recorded, entries: Entry[]): string[] {
  const present = new Set(entries.map(({ path }) => path));
  const gone = [...recorded.keys()].filter((path) => !present.has(path));
  const isPart = (path) =>
    gone.some((whole) => path.startsWith(whole) && /^[ .([]/.test(path.slice(whole.length)));
  return [
    ...gone.filter((path) => !isPart(path)).map((path) => `${path} is gone`),
    ...entries.flatMap((entry) => breakOf(entry, recorded) || []),
  ];
}

/** The paths that the record lacks, or lacks a kind of. */
export function additionsTo(recorded: Recorded, entries: Entry[]): string[] {
  const isKnown = ({ path, kinds }) =>
    recorded.has(path) && kinds.every((kind) => recorded.get(path).includes(kind));
  return entries.filter((entry) => !isKnown(entry)).map(({ path }) => path);
}

/** The record with the entries in it. Nothing is taken out. */
export function grown(recorded: Recorded, entries: Entry[]): Recorded {
  const all = new Map(recorded);
  for (const { path, kinds } of entries)
    all.set(path, [...new Set([...(all.get(path) ?? []), ...kinds])]);
  return all;
}
