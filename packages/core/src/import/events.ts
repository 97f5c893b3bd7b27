// The events that bring a task up to date with its entry. Their ids follow from what they say, so that
// two clones which import one source write the same ones.
import { ERASED_CHARACTER, erasedTextsOfRecord, maskEvent } from '../events/erasure.ts';
import {
  FIELD_NAMES,
  MEMBER_NAMES,
  type Fields,
  type Parts,
  type TaskEvent,
} from '../events/event.ts';
import { orderEvents } from '../events/lines.ts';
import { archives, type Flow } from '../rules/flow.ts';
import { sameJson } from '../same-json.ts';
import { blankTask } from '../task/task.ts';
import { isClosed } from '../task/vocabulary.ts';
import { TOOLS, type Entry, type ImportFormat } from './entry.ts';
import type { ResolvedLinks } from './links.ts';
import type { ImportedTask } from './match.ts';

/** The values that all entries of one import share. */
export interface Importing {
  format: ImportFormat;
  flow: Flow;
  now: number;
  /** Derives a deterministic event id from some texts. */
  idOf: (...from: string[]) => string;
}

/** An entry, with the task that it is or will be, and that task's place and links. */
export interface EntryToImport {
  entry: Entry;
  id: string;
  known: ImportedTask | undefined;
  sortKey: string;
  links: ResolvedLinks;
}

/** An event that has no clock yet. */
interface EventDraft {
  id: string;
  at: number;
  by?: string;
  agent?: boolean;
  parts: Parts;
}

const hasMask = (value: unknown): boolean => JSON.stringify(value ?? '').includes(ERASED_CHARACTER);

/**
 * The edits that the source has made since the last import. Whatever was also changed here is left
 * alone, and its name is pushed to `kept`. An erasure counts as such a change.
 */
function editsOf(
  entry: Entry,
  set: Fields,
  links: ResolvedLinks,
  { imported, now }: ImportedTask,
  hasErasure: boolean,
  kept: string[],
): Parts {
  const parts: Parts = {};
  for (const name of FIELD_NAMES) {
    const value = set[name];
    const was = name === 'extra' ? (imported.extra ?? {}) : imported[name];
    if (value === undefined || sameJson(value, was)) continue;
    const isAsImported = sameJson(now[name], imported[name]) && !(hasErasure && hasMask(was));
    if (isAsImported || sameJson(now[name], value)) parts.set = { ...parts.set, [name]: value };
    else if (name !== 'sortKey') kept.push(name);
  }
  for (const name of MEMBER_NAMES) {
    const stated = name === 'tags' || name === 'files' ? entry[name] : links[name];
    if (!stated) continue;
    const wanted = new Set(stated);
    const had = new Set(imported[name]);
    const added = [...wanted].filter((item) => !had.has(item));
    const removed = [...had].filter((item) => !wanted.has(item));
    if (added.length > 0) parts.add = { ...parts.add, [name]: added };
    if (removed.length > 0) parts.remove = { ...parts.remove, [name]: removed };
  }
  for (const attachment of entry.attach) {
    const [was, is] = [imported, now].map(
      ({ attachments }) => attachments.find(({ name }) => name === attachment.name)?.file,
    );
    if (was === attachment.file || is === attachment.file) continue;
    if (was === is) (parts.attach ??= []).push(attachment);
    else kept.push(attachment.name);
  }
  return parts;
}

function moveOf({ move, set }: Entry, { imported, now }: ImportedTask, flow: Flow): Parts['move'] {
  if (!move) return undefined;
  const archived = move.archived || archives(flow, move.to);
  const { status, question } = imported;
  const isUnchanged =
    move.to === status && (archived || !imported.archived) && (!move.archived || imported.archived);
  if (isUnchanged && sameJson(move.question ?? null, question)) return undefined;
  return {
    from: now.status,
    ...move,
    ...(archived && { archived }),
    ...(move.to === 'in-progress' && !archived && set.assignee && { claim: { by: set.assignee } }),
  };
}

function notesOf({ entry, id }: EntryToImport, at: number, { idOf }: Importing): EventDraft[] {
  const seen = new Map<string, number>();
  return entry.notes.map(({ text, by, agent, kind, source, ...note }) => {
    // Its time is left out, as a source may give that in the reader's own time zone.
    const contentId = idOf(id, by ?? '', text);
    seen.set(contentId, (seen.get(contentId) ?? 0) + 1);
    const parts = kind ? { log: { kind, text, source } } : { comment: { text } };
    return {
      id: idOf(contentId, String(seen.get(contentId))),
      at: note.at ?? at,
      by,
      agent,
      parts,
    };
  });
}

/**
 * The events that an entry adds to its task's `earlier` ones. What was changed both here and in the
 * source stays as it is here, and is named in `kept`.
 */
export function importEvents(
  placed: EntryToImport,
  earlier: readonly TaskEvent[],
  importing: Importing,
): { events: TaskEvent[]; kept: string[] } {
  const { id, known, sortKey, links } = placed;
  const erased = erasedTextsOfRecord(earlier, placed.entry);
  const entry = maskEvent(placed.entry, erased);
  const { format, flow, now, idOf } = importing;
  const source = { format, id: entry.id };
  const kept: string[] = [];
  const blank = { ...blankTask(id, '', ''), title: '', sortKey: '' };
  const before = known ?? { imported: blank, now: blank };
  const missing = Object.keys(links.missing).length > 0 && { missing: links.missing };
  const extra = (entry.set.extra ?? missing) && { ...entry.set.extra, ...missing };
  const set = { ...entry.set, extra: extra || undefined, sortKey, parent: links.parent, source };
  const hasErasure = earlier.some((event) => event.erased);
  const edits = editsOf(entry, set, links, before, hasErasure, kept);

  let move = moveOf(entry, before, flow);
  const lastMove = orderEvents(earlier).findLast((event) => event.move);
  if (move && lastMove && !lastMove.imported) {
    if (move.to !== before.now.status) kept.push('status');
    move = undefined;
  }

  const noteTimes = entry.notes.flatMap(({ at }) => at ?? []);
  const timestamps = [entry.updatedAt, entry.closedAt, ...noteTimes].flatMap((at) => at ?? []);
  const createdAt = known
    ? Date.parse(known.imported.createdAt)
    : (entry.createdAt ??
      timestamps.reduce((first, at) => Math.min(first, at), timestamps[0] ?? now));
  const isNewer = (at = 0): boolean => !known || at > Date.parse(known.imported.updatedAt);
  const changedAt = isNewer(entry.updatedAt) ? (entry.updatedAt ?? createdAt) : now;
  const closedAt =
    move && isClosed(move.to) && isNewer(entry.closedAt) ? entry.closedAt : undefined;
  const lastNote = noteTimes.reduce((last, at) => Math.max(last, at), 0);
  const movedAt =
    closedAt ?? (entry.updatedAt === undefined ? Math.max(changedAt, lastNote) : changedAt);

  const importCount = String(orderEvents(earlier).filter(({ imported }) => imported).length);
  const draftEvent = (purpose: string, at: number, parts: Parts): EventDraft => ({
    id: known ? idOf(id, importCount, JSON.stringify(parts)) : idOf(id, purpose),
    at,
    parts,
  });
  const written = new Set(earlier.map((event) => event.id));
  const later = [
    ...notesOf(placed, known ? changedAt : createdAt, importing).filter(
      (note) => !written.has(note.id),
    ),
    ...(move ? [draftEvent(move.to, movedAt, { move })] : []),
    ...(known && Object.keys(edits).length > 0 ? [draftEvent('', changedAt, edits)] : []),
  ].toSorted((a, b) => a.at - b.at);
  // Nothing else may have happened when the source was last changed, and that time is kept too.
  if (!known && changedAt > Math.max(createdAt, later.at(-1)?.at ?? 0))
    later.push(draftEvent('updated', changedAt, { set: { source } }));
  const first = known ? [] : [{ ...draftEvent('created', createdAt, edits), by: entry.set.author }];

  let clock = before.now.clock;
  const events = [...first, ...later].map(
    ({ id: eventId, at, by, agent, parts }: EventDraft, index) => ({
      type: known || index > 0 ? 'changed' : 'created',
      at: new Date(Math.max(at, createdAt)).toISOString(),
      by: by ?? TOOLS[format],
      ...(agent && { agent }),
      imported: true,
      ...parts,
      // An edit made here must outrank it, even if the source's clock is ahead.
      clock: (clock = Math.max(Math.min(at, now), clock + 1)),
      id: eventId,
    }),
  );
  // A note's id follows from its text as the source has it, so notes are masked only now.
  return { events: events.map((event) => maskEvent(event, erased)), kept };
}
