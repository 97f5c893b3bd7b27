import type { Entry, History, ImportFormat, Remark } from '@vibe/core/internal';

/** A source, read. */
export interface Batch {
  format: ImportFormat;
  /** In the source's order. */
  entries: Entry[];
  histories: History[];
  skipped: Remark[];
  warnings: Remark[];
  unknownStatuses: Set<string>;
  /** The way to each attachment's bytes, by the name that they are stored under. */
  files: Map<string, () => Uint8Array>;
}

/** What settles the questions that a source leaves open. */
export interface ReadOptions {
  format?: ImportFormat;
  encoding?: string;
  dateOrder?: 'dmy' | 'mdy' | 'ymd';
  /** Such as `QA=review`. */
  statuses?: string[];
  /** Such as `Betreff=title`. */
  columns?: string[];
}

/** A board of another tool, in a project. `path` counts from the project's root. */
export interface Sighting {
  format: ImportFormat;
  tool: string;
  path: string;
}

/** What reads other tools' files. It only ever reads. */
export interface Importer {
  readPath(path: string, options: ReadOptions, onRead?: (records: number) => void): Batch;
  readFile(name: string, bytes: Uint8Array, options: ReadOptions): Batch;
  /** The boards that lie in a folder. */
  look(folder: string): Sighting[];
}

/** Told how far an import has come. The total is not known while it is reading. */
export type OnImport = (doing: 'read' | 'saved', done: number, total?: number) => void;

/** What an import did, or would do. The numbers count tasks. */
export interface Imported {
  format: ImportFormat;
  imported: number;
  updated: number;
  unchanged: number;
  /** The records that were left out. */
  skipped: Remark[];
  /** What was imported, but not quite as the source has it. */
  warnings: Remark[];
  /** The source's statuses that `statuses` should give a meaning. */
  unknownStatuses: string[];
}
