import fs from 'node:fs';
import path from 'node:path';
import { compareText, LIMITS, messageOf, Refusal } from '@vibe/core/internal';

/** A file or a folder of a source. It is only ever read, and no symlink in it is followed. */
export interface Item {
  name: string;
  /** How messages name it. */
  shown: string;
  isFolder: boolean;
  /** By name. */
  children(): Item[];
  /** The folder that it is in, if that is known. */
  parent(): Item | undefined;
  size(): number;
  bytes(): Uint8Array;
}

/** Refuses a file over the limit, before it is read. */
export function checkImportSize(name: string, size: number): void {
  if (size <= LIMITS.importBytes) return;
  throw new Refusal(
    'E_TOO_LARGE',
    `${name} is larger than 200 MiB.`,
    'Split it, and import each part.',
  );
}

function reading<T>(shown: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const cause = missing
      ? `There is nothing at ${shown}.`
      : `${shown} can't be read: ${messageOf(error)}.`;
    throw new Refusal(
      'E_NOT_FOUND',
      cause,
      "Give vibe import a project's folder, or a readable file.",
    );
  }
}

function onDisk(at: string, base: string, kind: Pick<fs.Stats, 'isFile' | 'isDirectory'>): Item {
  const shown = path.relative(base, at).replaceAll(path.sep, '/') || path.basename(at);
  let listed: Item[] | undefined;
  const list = (): Item[] =>
    fs
      .readdirSync(at, { withFileTypes: true })
      .toSorted((a, b) => compareText(a.name, b.name))
      .map((entry) => onDisk(path.join(at, entry.name), base, entry));
  const size = (): number => {
    if (kind.isFile()) return reading(shown, () => fs.statSync(at).size);
    throw new Refusal(
      'E_FORBIDDEN',
      `${shown} is not a plain file, and no link is followed.`,
      'Put the real thing in its place.',
    );
  };
  return {
    name: path.basename(at),
    shown,
    isFolder: kind.isDirectory(),
    children: () => (listed ??= kind.isDirectory() ? reading(shown, list) : []),
    parent: () => onDisk(path.dirname(at), base, fs.statSync(path.dirname(at))),
    size,
    bytes: () => (checkImportSize(shown, size()), reading(shown, () => fs.readFileSync(at))),
  };
}

/** What is at a path. */
export function itemAt(typed: string): Item {
  const at = reading(typed, () => fs.realpathSync(typed));
  const kind = fs.statSync(at);
  return onDisk(at, kind.isDirectory() ? at : path.dirname(at), kind);
}

/** A file that was sent, or made. */
export function itemOf(name: string, bytes: Uint8Array): Item {
  checkImportSize(name, bytes.length);
  const alone = { children: () => [], parent: () => undefined };
  return {
    name,
    shown: name,
    isFolder: false,
    ...alone,
    size: () => bytes.length,
    bytes: () => bytes,
  };
}

/** The first of some paths that a folder has, in any letter case. None leads out of it. */
export function find(folder: Item | undefined, ...paths: string[]): Item | undefined {
  const step = (within: Item | undefined, name: string): Item | undefined =>
    name === '' || name === '.'
      ? within
      : within?.children().find((child) => child.name.toLowerCase() === name.toLowerCase());
  return paths.map((one) => one.split(/[\\/]/).reduce(step, folder)).find(Boolean);
}

/** The files at any depth under a folder whose names fit. */
export function filesIn(folder: Item | undefined, name: RegExp): Item[] {
  return (folder?.children() ?? []).flatMap((child) =>
    child.isFolder ? filesIn(child, name) : name.test(child.name) ? [child] : [],
  );
}
