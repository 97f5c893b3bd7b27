import type { Entry, EntryRef, Fields, Question, Status } from '@vibe/core/internal';
import type { Item } from './item.ts';
import type { Reading } from './reading.ts';

/** A comment or a timeline's entry, with its date as it is written. */
export type DraftNote = Omit<Entry['notes'][number], 'at'> & { at?: string };

/** A record as its tool words it. What is the same for all tools is done by `settle`. */
export interface Draft
  extends
    Partial<Record<'title' | 'description' | 'summary' | 'author' | 'assignee', string>>,
    Partial<
      Record<'status' | 'priority' | 'type' | 'created' | 'updated' | 'closed' | 'reason', string>
    >,
    Pick<Entry, 'tags' | 'files' | 'parent' | 'blockedBy' | 'related' | 'gone'> {
  where: string;
  id: string;
  /** Its id in lower case, unless given. */
  key?: string;
  /** What its status counts as if Vibe does not know the word. */
  statusMeans?: Status;
  /** Keeps it in the backlog while it is open, for good or until a date. */
  parked?: true | string;
  archived?: boolean;
  question?: Question;
  /** Its place, where `byAge` would otherwise decide. */
  rank?: string;
  fields?: Fields;
  notes?: DraftNote[];
  attachments?: [name: string, content: Item][];
  /** Dates that have no field here. */
  dates?: Record<string, string | undefined>;
  extra: Record<string, unknown>;
}

/** One tool's way of keeping a board. */
export interface Format {
  /** The board in a project's folder, or in the tool's own. */
  locate?(folder: Item): Item | undefined;
  /** Takes what `locate` gave, or a single file. */
  read(item: Item, reading: Reading): void;
  /** Whether a record that lacks a field says nothing of it, as opposed to leaving it empty. */
  partial?: boolean;
  /** Whether a time with no zone is local, and not UTC. */
  localTime?: boolean;
  /** Whether the oldest come first, and not the first read. */
  byAge?: boolean;
  /** Whether a record with an unknown status is left out, and not put in the backlog. */
  knownStatusesOnly?: boolean;
}

/** A link to the record with this id. */
export const refTo = (id: string, key = id.toLowerCase()): EntryRef => ({ key, id });

/** The parent that a dotted key implies, if it is one. */
export function impliedParent(key: string): EntryRef | null {
  return /\.\d+$/.test(key) ? { key: key.replace(/\.\d+$/, '') } : null;
}

/** A description, with further texts under headings. */
export function withSections(
  description: string | undefined,
  sections: Record<string, string | undefined>,
): string {
  const more = Object.entries(sections).flatMap(([heading, text]) =>
    text?.trim() ? `## ${heading}\n\n${text.trim()}` : [],
  );
  return more.length > 0
    ? [description?.trimEnd(), ...more].filter(Boolean).join('\n\n')
    : (description ?? '');
}
