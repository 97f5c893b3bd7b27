import * as z from 'zod/mini';
import { eventSchemas } from '../events/event.ts';
import { nestsDeeper } from '../limits.ts';
import { once } from '../once.ts';
import type { Task } from '../task/task.ts';
import { wordParser } from '../task/vocabulary.ts';

/** What can be imported, with the name of the tool that writes each. */
export const TOOLS = {
  vibeflow: 'Vibeflow',
  relay: 'Relay',
  backlog: 'Backlog.md',
  beads: 'Beads',
  taskmaster: 'Task Master',
  github: 'GitHub',
  csv: 'CSV',
  vibe: 'Vibe',
} as const;
export type ImportFormat = keyof typeof TOOLS;

/** Reads the name of a format that can be imported. */
export const parseImportFormat = wordParser(
  'format that Vibe imports',
  '--format',
  Object.keys(TOOLS) as ImportFormat[],
  { 'backlog.md': 'backlog', 'backlog-md': 'backlog', gh: 'github', json: 'vibe' },
);

/** The schemas of what an importer hands to a board. */
export const importSchemas = once(() => {
  const { fields, move, attachment } = eventSchemas();
  const [text, texts] = [z.string(), z.optional(z.array(z.string()))];
  /** Milliseconds since 1970. */
  const time = z.optional(z.int().check(z.gte(0), z.lte(253e12)));
  /** Names another entry by its key. `id` is how the source wrote it; one that is only implied has none. */
  const ref = z.object({ key: text, id: z.optional(text) });

  /** Whatever is left out is something that the source does not say, and stays as it is. */
  const entry = z.object({
    /** What tells it from the source's other records, as far as anything does. */
    key: text,
    /** Its id, as people know it. */
    id: text,
    where: text,
    createdAt: time,
    updatedAt: time,
    closedAt: time,
    set: z
      .omit(fields, { parent: true, sortKey: true, source: true })
      .check(z.refine(({ extra }) => !nestsDeeper(extra))),
    move: z.optional(z.pick(move, { to: true, archived: true, question: true, reason: true })),
    /** Whether the source has deleted it. */
    gone: z.optional(z.boolean()),
    tags: texts,
    files: texts,
    parent: z.optional(z.nullable(ref)),
    blockedBy: z.optional(z.array(ref)),
    related: z.optional(z.array(ref)),
    attach: z.array(attachment),
    /** Comments or, with a `kind`, entries of the timeline. */
    notes: z.array(
      z.object({
        text,
        at: time,
        by: z.optional(text),
        agent: z.optional(z.boolean()),
        kind: z.optional(text),
        source: z.optional(text),
      }),
    ),
  });

  /** A task of Vibe's own, with all its events. */
  const history = z.object({ id: text, where: text, events: z.array(z.unknown()) });
  return { ref, entry, history, remark: z.object({ where: text, why: text }) };
});

type Schemas = ReturnType<typeof importSchemas>;

/** A record of another tool, in Vibe's terms. */
export type Entry = z.infer<Schemas['entry']>;
/** One entry's way of naming another. */
export type EntryRef = z.infer<Schemas['ref']>;
/** A task out of an export. */
export type History = z.infer<Schemas['history']>;
/** Something to be said about a place in a source. */
export type Remark = z.infer<Schemas['remark']>;

/** What a task's source said that has no field here, as names and texts. */
export function describeExtra({ extra = {} }: Pick<Task, 'extra'>): [name: string, text: string][] {
  const textOf = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value);
  return Object.entries(extra).map(([name, value]) => [
    name,
    [value].flat().map(textOf).join(', '),
  ]);
}
