import fs from 'node:fs';
import path from 'node:path';
import { once, TASK_ID } from '@vibe/core/internal';
import * as z from 'zod/mini';

const schemas = once(() => {
  const sha = z.string().check(z.regex(/^[0-9a-f]+$/));
  const name = z.nullable(z.string());
  const state = z.object({
    at: z.number(),
    /** The checkout's files, as a tree or, if nothing was uncommitted, as HEAD's commit. */
    files: sha,
    head: z.nullable(sha),
    branch: name,
    baseTip: z.nullable(sha),
  });
  const record = z.object({
    /** The checkout that the task was claimed in, and the one that the claimer was in. */
    checkout: z.string(),
    home: z.string(),
    base: name,
    /** What the clone had at the first claim: tips, names of branches, checkouts, and its stash. */
    tips: z.array(sha),
    branches: z.array(z.string()),
    checkouts: z.array(z.string()),
    stash: z.nullable(sha),
    /** The text of the settings at the first claim. */
    settings: z.string(),
    /** When work began, if that was before this record, so that its first state may hold some. */
    resumedSince: z.optional(z.number()),
    periods: z.array(z.object({ from: state, to: z.optional(state) })),
    /** The files of its last hand-in. */
    handedIn: z.array(z.string()),
    closedAt: z.optional(z.number()),
  });
  return { state, record, bases: z.record(z.string(), z.string()) };
});

/** A checkout at the moment that a task was claimed in it, or left it. */
export type CheckoutState = z.infer<ReturnType<typeof schemas>['state']>;

/** What this machine knows of how a task was worked on in one checkout. */
export type ClaimRecord = z.infer<ReturnType<typeof schemas>['record']>;

/** A record is dropped after this long, in case its task was closed in another clone. */
const KEPT_MS = 90 * 24 * 60 * 60 * 1000;

/** An object may be in use this long before any record names it. */
const IN_USE_MS = 60 * 60 * 1000;

/** Whether a record's task is claimed now. */
export const isHeld = ({ periods }: ClaimRecord): boolean => periods.some(({ to }) => !to);

const startOf = ({ periods }: ClaimRecord): number => periods[0]?.from.at ?? 0;

/**
 * The state of each checkout when tasks were claimed and handed in there, by which one task's changes
 * are told from a person's and from another task's. It is outside the git folder, which an agent's
 * sandbox may make read-only. Losing it costs only precision.
 */
export class ClaimLog {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The folder of git objects that hold the recorded files. */
  get objects(): string {
    return path.join(this.#folder, 'objects');
  }

  /** Makes the folder, which git ignores. */
  prepare(): void {
    const ignore = path.join(this.#folder, '.gitignore');
    if (fs.existsSync(ignore)) return;
    fs.mkdirSync(this.#folder, { recursive: true });
    fs.writeFileSync(ignore, '*\n');
  }

  /** The record of a task that is open. */
  read(id: string): ClaimRecord | undefined {
    const record = this.#read(id, schemas().record);
    return record?.closedAt ? undefined : record;
  }

  write(id: string, record: ClaimRecord): void {
    this.#write(id, record);
  }

  /** Every record, those of closed tasks too, by its task's id. */
  all(): Map<string, ClaimRecord> {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder) : [];
    const ids = names.map((name) => path.basename(name, '.json')).filter((id) => TASK_ID.test(id));
    return new Map(
      ids.flatMap((id) => {
        const record = this.#read(id, schemas().record);
        return record ? [[id, record]] : [];
      }),
    );
  }

  /**
   * The base of the branch that a checkout has, if that branch was made for some task: one that has handed
   * in from it, or one that is being worked on there and has left the branch that it was claimed on.
   */
  baseOf(branch: string | null, checkout: string): string | undefined {
    if (branch === null) return undefined;
    const holder = [...this.all().values()].find(
      (record) =>
        record.checkout === checkout && isHeld(record) && !record.branches.includes(branch),
    );
    return this.#bases().get(branch) ?? holder?.base ?? undefined;
  }

  noteBase(branch: string, base: string): void {
    if (this.#bases().get(branch) === base) return;
    this.#write('bases', Object.fromEntries(this.#bases().set(branch, base)));
  }

  /** Drops the records and the objects that no open task needs. */
  prune(now: number): void {
    const records = [...this.all()];
    const isOpen = (record: ClaimRecord): boolean =>
      !record.closedAt && now - (record.periods.at(-1)?.from.at ?? 0) < KEPT_MS;
    const oldestOpen = Math.min(
      now,
      ...records.flatMap(([, other]) => (isOpen(other) ? startOf(other) : [])),
    );
    let oldestKept = now;
    for (const [id, record] of records) {
      if (isOpen(record) || (record.closedAt ?? 0) > oldestOpen)
        oldestKept = Math.min(oldestKept, startOf(record));
      else fs.rmSync(this.#file(id), { force: true });
    }
    const names = fs.existsSync(this.objects)
      ? fs.readdirSync(this.objects, { recursive: true, encoding: 'utf8' })
      : [];
    for (const file of names.map((name) => path.join(this.objects, name))) {
      const found = fs.lstatSync(file, { throwIfNoEntry: false });
      if (found?.isFile() && found.mtimeMs < oldestKept - IN_USE_MS)
        fs.rmSync(file, { force: true });
    }
  }

  #bases(): Map<string, string> {
    return new Map(Object.entries(this.#read('bases', schemas().bases) ?? {}));
  }

  #file(name: string): string {
    return path.join(this.#folder, `${name}.json`);
  }

  #read<T>(name: string, schema: z.ZodMiniType<T>): T | undefined {
    try {
      return schema.parse(JSON.parse(fs.readFileSync(this.#file(name), 'utf8')));
    } catch {
      // One that is missing or damaged is done without.
      return undefined;
    }
  }

  #write(name: string, value: object): void {
    this.prepare();
    const scratch = `${this.#file(name)}.${process.pid}`;
    fs.writeFileSync(scratch, JSON.stringify(value));
    fs.renameSync(scratch, this.#file(name));
  }
}
