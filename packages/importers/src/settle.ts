// Turns drafts into entries: their words, dates, limits and attachments.
import { createHash } from 'node:crypto';
import {
  checkAttachmentName,
  checkAttachmentSize,
  checkTextSize,
  compareText,
  extensionOf,
  groupBy,
  isClosed,
  LIMITS,
  MOST_AHEAD_MS,
  quote,
  Refusal,
  type Attachment,
  type Entry,
} from '@vibe/core/internal';
import { orderOf, parseDate } from './dates.ts';
import type { Draft, Format } from './draft.ts';
import { keepable } from './extra.ts';
import type { Reading } from './reading.ts';
import { flaw } from './values.ts';
import { priorityMeaning, statusReader, typeMeaning, type Meaning } from './value-meanings.ts';

const nameOf = (written: string | undefined): string | undefined =>
  written?.trim().replace(/^@/, '');

function* datesOf(drafts: readonly Draft[]): Generator<[where: string, written: string]> {
  for (const { where, created, updated, closed, dates = {}, notes = [] } of drafts)
    for (const written of [
      created,
      updated,
      closed,
      ...Object.values(dates),
      ...notes.map(({ at }) => at),
    ])
      if (written) yield [where, written];
}

/** One source's drafts on their way. */
class Settler {
  readonly #format: Format;
  readonly #reading: Reading;
  readonly #statusOf: ReturnType<typeof statusReader>;
  readonly #parseDate: (written: string) => number;
  readonly #told = new Set<string>();

  constructor(format: Format, reading: Reading) {
    const order = reading.options.dateOrder ?? orderOf(datesOf(reading.drafts));
    this.#format = format;
    this.#reading = reading;
    this.#statusOf = statusReader(reading.options.statuses);
    this.#parseDate = (written) => parseDate(written, order, format.localTime);
  }

  entryOf(draft: Draft): Entry {
    const { where, id, key = id.toLowerCase(), extra } = draft;
    /** What a record leaves out is empty, unless its source only tells a part. */
    const or = <T>(value: T | undefined, empty: T): T | undefined =>
      value ?? (this.#format.partial ? undefined : empty);
    const [move, assignee] = [this.#moveOf(draft), or(nameOf(draft.assignee), '')];
    const tags =
      draft.tags &&
      [...groupBy(draft.tags, (tag) => tag.toLowerCase()).values()].flatMap(([tag]) => tag ?? []);
    if (tags && tags.length > LIMITS.tags) extra.moreTags = tags.splice(LIMITS.tags);
    for (const [name, written] of Object.entries(draft.dates ?? {})) {
      const at = written ? this.#parseDate(written) : Number.NaN;
      extra[name] = Number.isNaN(at) ? written : new Date(at).toISOString();
    }
    const entry: Entry = {
      key,
      id,
      where,
      createdAt: this.#timeOf(draft, 'created', draft.created),
      updatedAt: this.#timeOf(draft, 'updated', draft.updated),
      closedAt: this.#timeOf(draft, 'closed', draft.closed),
      set: {
        ...this.#textsOf({ ...draft, description: or(draft.description, '') }),
        type: this.#wordOf(draft, 'type', or(draft.type, ''), typeMeaning, 'Task'),
        priority: this.#wordOf(
          draft,
          'priority',
          or(draft.priority, ''),
          priorityMeaning,
          'Medium',
        ),
        author: nameOf(draft.author) || undefined,
        assignee: assignee === '' ? null : assignee,
        summary: or(draft.summary, ''),
        ...draft.fields,
      },
      move,
      gone: draft.gone,
      tags: or(tags, []),
      files: or(draft.files, []),
      parent: draft.parent === undefined && !this.#format.partial ? null : draft.parent,
      blockedBy: or(draft.blockedBy, []),
      related: or(draft.related, []),
      attach: this.#attachmentsOf(draft),
      notes: (draft.notes ?? [])
        .filter(({ text }) => text.trim())
        .map((note, at) => ({
          ...note,
          by: nameOf(note.by) || undefined,
          at: this.#timeOf(draft, `comment ${at + 1}`, note.at),
        })),
    };
    const left = new Set<string>();
    const kept = keepable(extra, left);
    if (!this.#format.partial || Object.keys(kept).length > 0) entry.set.extra = kept;
    for (const name of left)
      this.#tell(where, `${quote(name)} is left behind, here and wherever else it is.`);
    checkTextSize('rest of its fields', JSON.stringify(kept));
    for (const text of [
      id,
      entry.set.description,
      draft.summary,
      draft.reason,
      ...entry.notes.map((note) => note.text),
    ])
      checkTextSize('longest of its texts', text ?? '');
    return entry;
  }

  /** Says a thing about the source once. */
  #tell(where: string, why: string): void {
    if (!this.#told.has(why)) this.#reading.warn(where, why);
    this.#told.add(why);
  }

  #textsOf({ where, id, title: written = '', description }: Draft): {
    title: string;
    description?: string;
  } {
    const title = written.trim().replaceAll('\n', ' ');
    if (!title) throw flaw(`${id || 'It'} has no title.`, 'Give it one, and import again.');
    const characters = Array.from(title.slice(0, LIMITS.titleCharacters * 2 + 2));
    if (characters.length <= LIMITS.titleCharacters) return { title, description };
    this.#reading.warn(
      where,
      `The title of ${id} is cut short, and stands whole in its description.`,
    );
    return {
      title: `${characters.slice(0, LIMITS.titleCharacters - 1).join('')}…`,
      description: [title, description].filter(Boolean).join('\n\n'),
    };
  }

  #wordOf<Word>(
    { extra }: Draft,
    name: string,
    written: string | undefined,
    read: (written: string) => Meaning<Word> | undefined,
    otherwise: Word,
  ): Word | undefined {
    if (!written?.trim()) return written === undefined ? undefined : otherwise;
    const meaning = read(written);
    if (!meaning?.exact)
      extra[name] = written
        .trim()
        .toLowerCase()
        .replace(/[\s_-]+/g, ' ');
    return meaning?.word ?? otherwise;
  }

  #moveOf(draft: Draft): Entry['move'] {
    const { where, status, statusMeans, parked, archived, question, reason } = draft;
    if (status?.trim() && !statusMeans && !this.#statusOf(status)) {
      const [cause, flag] = [
        `The status ${quote(status)} is unknown.`,
        `--status ${quote(`${status.trim()}=todo`)}`,
      ];
      const remedy = `Say what it means with ${flag}, or with backlog, in-progress, review, done or discarded.`;
      this.#reading.found.unknownStatuses.add(status.trim());
      if (this.#format.knownStatusesOnly) throw flaw(cause, remedy);
      this.#tell(where, `${cause} Its tasks are in the backlog. ${remedy}`);
    }
    if (status === undefined && this.#format.partial) return undefined;
    const said = status?.trim()
      ? this.#wordOf(draft, 'status', status, this.#statusOf, statusMeans ?? 'backlog')
      : undefined;
    const held = parked === true || (parked !== undefined && this.#parseDate(parked) > Date.now());
    const to = held && !isClosed(said ?? 'todo') ? 'backlog' : (said ?? 'todo');
    return {
      to,
      archived: archived || undefined,
      question:
        to === 'waiting'
          ? (question ?? {
              text: 'This was waiting when it was imported. How should it go on?',
              options: [],
            })
          : undefined,
      reason: (isClosed(to) && reason?.trim()) || undefined,
    };
  }

  #timeOf({ where, extra }: Draft, name: string, written: string | undefined): number | undefined {
    if (!written?.trim()) return undefined;
    const at = this.#parseDate(written);
    // A later date would keep the task from ever being pushed to a team's board.
    if (at >= 0 && at < Date.now() + MOST_AHEAD_MS) return at;
    // Some tools write the year 1 for no date.
    if (written.startsWith('0001-')) return undefined;
    extra[name] = written;
    const why = at > 0 ? 'is in the future' : 'is not a date since 1970';
    this.#reading.warn(where, `${quote(written)} ${why}, so it is only kept as text.`);
    return undefined;
  }

  #attachmentsOf({ where, attachments = [] }: Draft): Attachment[] {
    return attachments.flatMap(([name, content]) => {
      try {
        checkAttachmentName(name);
        checkAttachmentSize(name, content.size());
        const bytes = content.bytes();
        const file = `${createHash('sha256').update(bytes).digest('hex')}.${extensionOf(name)}`;
        this.#reading.found.files.set(file, () => content.bytes());
        return { name, size: bytes.length, file };
      } catch (error) {
        this.#reading.warn(where, `${Refusal.from(error).message} It is not attached.`);
        return [];
      }
    });
  }
}

/** The entries of all that has been read, in the source's order. */
export function settle(format: Format, reading: Reading): Entry[] {
  const settler = new Settler(format, reading);
  const settled = reading.drafts.splice(0).flatMap((draft) => {
    const entry = reading.attempt(draft.where, undefined, () => settler.entryOf(draft));
    return entry ? { entry, rank: draft.rank || '\uffff' } : [];
  });
  if (format.byAge)
    settled.sort(
      (a, b) => compareText(a.rank, b.rank) || (a.entry.createdAt ?? 0) - (b.entry.createdAt ?? 0),
    );
  return settled.map(({ entry }) => entry);
}
