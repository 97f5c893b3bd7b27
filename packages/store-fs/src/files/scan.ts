import type { Stats } from 'node:fs';
import path from 'node:path';
import { namesIn, statOf } from './disk.ts';

/** The ending of a task's file. */
export const EXTENSION = '.jsonl';

/** Some files' stamps, by name. */
export type Stamps = Map<string, number>;

/** Stamps are whole numbers below this, so that two can be added without losing a bit. */
const RANGE = 2 ** 52;

const mix = (hash: number, value: number): number => {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
};

/** A number that changes whenever a file does, even by an edit of the same size with its mtime put back. */
export function stampOf(name: string, { size, ino, mtimeMs, ctimeMs }: Stats): number {
  let nameHash = 0;
  for (let position = name.length - EXTENSION.length; position > 0; position -= 1)
    nameHash = Math.imul(nameHash, 31) ^ name.charCodeAt(position - 1);
  const fileHash = mix(mix(mix(2, nameHash), size), ino);
  const times = mix(mix(mix(fileHash, mtimeMs * 1000), ctimeMs * 1000), ctimeMs);
  return (fileHash >>> 12) * 2 ** 32 + (times >>> 0);
}

/** A folder's stamp. It changes whenever a file is added, removed or replaced, which is all that git does to one. */
export function folderStampOf(folder: string): number | null {
  const found = statOf(folder);
  return found ? stampOf('', found) : null;
}

/** The group that a file's stamp is kept in. */
export function groupOf(name: string): number {
  return name.charCodeAt(0);
}

/** Sums a group's stamps into one number. Comparing a few digests is far quicker than comparing each file. */
export function digestOf(stamps: Iterable<number>): number {
  let digest = 0;
  for (const stamp of stamps) digest = addStamp(digest, stamp);
  return digest;
}

function addStamp(digest: number, stamp: number): number {
  return digest + stamp < RANGE ? digest + stamp : digest + stamp - RANGE;
}

/** The stamps that were recorded earlier. */
export interface Recorded {
  digests(): Map<number, number>;
  stampsIn(group: number): Stamps;
}

/** The stamps of all task files at one moment. */
export class Scan {
  readonly #names: string[];
  /** The stamp for each name; NaN if the file went away before it was looked at. */
  readonly #stamps: Float64Array;
  readonly #digests = new Map<number, number>();

  /** The folder's stamp as the scan began. */
  readonly folderStamp: number | null;

  /** Scans `folder`. Synchronous calls are six times quicker here than promises. */
  constructor(folder: string) {
    this.folderStamp = folderStampOf(folder);
    this.#names = namesIn(folder).filter((name) => name.endsWith(EXTENSION));
    this.#stamps = new Float64Array(this.#names.length).fill(Number.NaN);
    const prefix = folder + path.sep;
    for (const [index, name] of this.#names.entries()) {
      const stats = statOf(prefix + name);
      if (!stats) continue;
      const stamp = stampOf(name, stats);
      const group = groupOf(name);
      this.#stamps[index] = stamp;
      this.#digests.set(group, addStamp(this.#digests.get(group) ?? 0, stamp));
    }
  }

  get names(): readonly string[] {
    return this.#names;
  }

  /** The names of the files that were added, changed or removed since they were recorded. */
  changedSince(recorded: Recorded): string[] {
    const digests = recorded.digests();
    const differing = new Map(
      [...new Set([...digests.keys(), ...this.#digests.keys()])]
        .filter((group) => (digests.get(group) ?? 0) !== (this.#digests.get(group) ?? 0))
        .map((group) => [group, recorded.stampsIn(group)]),
    );
    if (differing.size === 0) return [];
    const changed = this.#names.filter((name, position) => {
      const recordedStamps = differing.get(groupOf(name));
      const same = !recordedStamps || recordedStamps.get(name) === this.#stamps[position];
      recordedStamps?.delete(name);
      return !same;
    });
    return [...changed, ...[...differing.values()].flatMap((gone) => [...gone.keys()])];
  }
}
