import fs from 'node:fs';
import path from 'node:path';
import {
  formatLines,
  parseEvents,
  TASK_ID,
  type BadLine,
  type EventLine,
} from '@vibe/core/internal';
import { appendDurably, readPlain, statOf } from './disk.ts';
import type { Layout } from './layout.ts';
import { EXTENSION, stampOf } from './scan.ts';

/** A function that reverts one change to the disk. */
export type Undo = () => void;

/** Runs the `undo` steps in reverse order, and returns whether all of them succeeded. */
export function rollBack(undo: readonly Undo[]): boolean {
  let succeeded = true;
  for (const step of undo.toReversed()) {
    try {
      step();
    } catch {
      // The work never got as far as this file, and the first error is the one to report.
      succeeded = false;
    }
  }
  return succeeded;
}

/** One file in `tasks/`, as it was at one moment. */
export class TaskFile {
  readonly name: string;
  readonly path: string;
  /** The task's id, or null if the name is not one. */
  readonly id: string | null;
  /** Null if there is no such file. */
  readonly stamp: number | null;
  /** Whether this is something other than a plain file with a task's name. */
  readonly stray: boolean;
  readonly #bytes: Buffer | null;
  readonly #layout: Layout;
  #parsed: { lines: EventLine[]; bad: BadLine[] } | undefined;

  constructor(layout: Layout, name: string) {
    const stem = name.slice(0, -EXTENSION.length);
    this.#layout = layout;
    this.name = name;
    this.path = layout.tasks + path.sep + name;
    this.id = TASK_ID.test(stem) ? stem : null;
    // Stamped before it is read: a change in between then shows at the next scan.
    const found = statOf(this.path);
    this.stamp = found ? stampOf(name, found) : null;
    this.stray = Boolean(found && !(this.id && found.isFile()));
    this.#bytes = found && !this.stray ? readPlain(this.path) : null;
  }

  /** The file of a task. */
  static of(layout: Layout, id: string): TaskFile {
    return new TaskFile(layout, id + EXTENSION);
  }

  get lines(): EventLine[] {
    return this.#parse().lines;
  }

  get bad(): BadLine[] {
    return this.#parse().bad;
  }

  /** Whether git would take the file for binary, and so not merge it. */
  get hasNul(): boolean {
    return this.#bytes?.includes(0) ?? false;
  }

  /** Those of the lines that the file does not have. */
  lacking(lines: readonly EventLine[]): EventLine[] {
    // Nearly always the file is the first of the lines, and then it need not be parsed.
    const written = this.#bytes?.toString().split('\n') ?? [''];
    const rest = lines.slice(written.length - 1);
    if (this.holds(formatLines(lines.slice(0, written.length - 1)))) return rest;
    const present = new Set(this.lines.map(({ text }) => text));
    return lines.filter(({ text }) => !present.has(text));
  }

  /** Whether the file holds exactly `content`. */
  holds(content: string): boolean {
    return this.#bytes?.equals(Buffer.from(content)) ?? false;
  }

  /** Adds lines at the end, on a new line if the last one is torn. */
  append(lines: readonly EventLine[], undo: Undo[], syncing?: Promise<void>[]): void {
    if (this.stray) throw this.#layout.refuseEntry(this.path, 'file');
    const size = this.#bytes?.length;
    const torn = size && this.#bytes?.at(-1) !== 0x0a;
    undo.push(() =>
      size === undefined ? fs.rmSync(this.path, { force: true }) : fs.truncateSync(this.path, size),
    );
    appendDurably(this.path, (torn ? '\n' : '') + formatLines(lines), syncing);
  }

  /** Replaces the content. A file with bad lines is first copied aside whole; gives the copy's path. */
  rewrite(content: string): string | null {
    if (this.stray) throw this.#layout.refuseEntry(this.path, 'file');
    const copy = this.#bytes && this.bad.length > 0 ? this.asidePath() : null;
    if (copy && this.#bytes) this.#layout.replace(copy, this.#bytes);
    if (content) this.#layout.replace(this.path, content);
    else fs.rmSync(this.path, { force: true });
    return copy;
  }

  /** Moves a stray entry out of `tasks/`, and gives its new path. */
  moveAside(): string {
    const target = this.asidePath();
    fs.mkdirSync(this.#layout.damaged, { recursive: true });
    fs.renameSync(this.path, target);
    return target;
  }

  /** A free path in `local/damaged/` for a copy of this file. */
  asidePath(): string {
    for (let copy = 1; ; copy += 1) {
      const candidate = path.join(this.#layout.damaged, `${this.name}.${copy}`);
      if (!statOf(candidate)) return candidate;
    }
  }

  #parse(): { lines: EventLine[]; bad: BadLine[] } {
    return (this.#parsed ??= parseEvents(this.#bytes?.toString() ?? ''));
  }
}
