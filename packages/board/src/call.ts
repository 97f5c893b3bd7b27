import {
  changesTerms,
  concernsFollowers,
  damageNotices,
  decide,
  DRY_RUN,
  encodeId,
  EVENT_ID_LENGTH,
  quote,
  Refusal,
  TASK_ID_LENGTH,
  termsOf,
  type Actor,
  type Command,
  type Config,
  type Context,
  type Move,
  type Notice,
  type StatedConfig,
  type Task,
  type TaskEvent,
  type TaskState,
} from '@vibe/core';
import type { Chat } from './chat.ts';
import type { Importer, OnImport } from './import/importer.ts';
import type { Exchange } from './operations/exchange.ts';
import type { Repo } from './repo.ts';
import type { Runner } from './runner.ts';
import type { Store, StoreView, StoreWriter } from './store.ts';

/** Where a board's settings are written down. */
export interface SettingsFile {
  name: string;
  read: () => string;
  write: (text: string) => void | Promise<void>;
  /** The keys that it may have, if not all. */
  keys?: readonly string[];
  /** Refuses values that are well formed, and can't work in this project. */
  vet?: (values: StatedConfig) => Promise<void>;
}

/** Where a task's work happens, and under which settings. */
export interface Project {
  config: Config;
  repo?: Repo;
  /** The folder that its tasks' file paths are relative to. */
  root?: string;
  /** On a board that spans projects, the name that this one's tasks have for it. */
  workspace?: string;
  /** Why its own settings can't be read. `config` is then the board's, and no gate can be judged. */
  broken?: Refusal;
}

/** The terms on which tasks were flagged `unattended` on this very board. They never travel with it. */
export interface Consents {
  has(terms: string, view: StoreView): boolean | Promise<boolean>;
  give(terms: string, writer: StoreWriter): void | Promise<void>;
}

/** What the git work around a write needs of the board. */
export interface Ledger {
  inProgress(): Promise<Pick<Task, 'id' | 'claim'>[]>;
  recordBase(id: string, base: string | null): Promise<unknown>;
}

/** What only a team's board knows of its caller. */
export interface TeamSide {
  /** Whether the caller is a clone, which does what a write needs of git. */
  ownGit: boolean;
  /** Whether a run was last begun or resumed by the caller, in the clone that it calls from. */
  carries(view: StoreView, runId: string): Promise<boolean>;
  /** Makes that so. */
  carry(writer: StoreWriter, runId: string, taskId: string): Promise<void>;
}

/** What a board is made of. */
export interface BoardParts {
  store: Store;
  /** The settings now in force. Asked for on every call, so that an edit takes effect at once. */
  config: () => Config;
  settings?: SettingsFile;
  /** The name of the person at this board. */
  person: () => Promise<string>;
  repo?: Repo;
  /** The folder that the tasks' file paths are relative to. */
  root?: string;
  /** Makes it a board that spans projects. Gives the one that a folder lies in, if there is one. */
  projectAt?: (folder: string) => Project | null;
  consents?: Consents;
  /** Makes it a team's board, which has no checkout. */
  team?: TeamSide;
  /** Where a clone that works online finds the board, which is then not in `store`. */
  ledger?: Ledger;
  /** Loads the way to a team's copy of the board. */
  exchange?: () => Promise<Exchange>;
  /** Loads what reads other tools' files. */
  importer?: () => Promise<Importer>;
  /** The folder in which another tool's board would lie. Without it, no path is imported. */
  importsIn?: string;
  onImport?: OnImport;
  /** The flag that a command needs to find this board, such as `--global`. */
  boardFlag?: string;
  /** What every call should be told about the board as a whole. */
  notices?: () => Notice[];
  /** Loads what runs commands and agents on this machine. */
  runner?: () => Promise<Runner>;
  /** Loads the way to chat, if a channel is set up. */
  chat?: () => Promise<Chat> | undefined;
  /** From now until the board closes, retries what is undelivered and hears replies. */
  attendChat?: () => void;
  /** Whether this machine has a schedule for the board, which is quicker to ask than the runner. */
  hasSchedule?: () => boolean;
  /** Fires when the board is being closed. */
  closing?: AbortSignal;
  /** Whether a process here is carrying a run, was and is gone, or never was. */
  runnerOf?: (runId: string) => 'live' | 'gone' | 'elsewhere';
  /** Told of each change of status, once it is saved. */
  onMove?: (move: Move) => void;
  /** Called once a write is saved, and before it is acknowledged. */
  afterWrite?: () => Promise<void>;
  now?: () => number;
}

/** A fresh random id. */
export function randomId(length: number, writer?: StoreWriter): string {
  return encodeId(writer?.randomBytes?.(length) ?? crypto.getRandomValues(new Uint8Array(length)));
}

/** An id that follows from a key, so that no second write and no other clone makes a second task. */
export async function idFor(key: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(key));
  return encodeId(new Uint8Array(hash, 0, TASK_ID_LENGTH));
}

/** One call of one operation: who makes it, under which settings, and what they will be told. */
export class Call {
  readonly parts: BoardParts;
  /** Online, it is replaced as soon as the server has answered. */
  config: Config;
  readonly dryRun: boolean;
  /** Undefined for a person. */
  readonly agent: string | undefined;
  #notices: Notice[] = [];
  #damage: Notice[] = [];
  #moves: Move[] = [];
  readonly #person: string | undefined;
  readonly #projects = new Map<string, Project | null>();

  constructor(
    parts: BoardParts,
    { agent, person }: { agent?: string; person?: string },
    dryRun: boolean,
  ) {
    this.#person = person;
    this.parts = parts;
    this.config = parts.config();
    this.dryRun = dryRun;
    this.agent = agent;
  }

  get notices(): Notice[] {
    return [
      ...(this.dryRun ? [DRY_RUN] : []),
      ...this.#notices,
      ...this.#damage,
      ...(this.parts.notices?.() ?? []),
    ];
  }

  notify(...notices: Notice[]): void {
    const told = [...this.notices];
    // An operation that calls others hears some things more than once.
    this.#notices.push(
      ...notices.filter(
        (one) => !told.some(({ message }) => message === one.message) && told.push(one),
      ),
    );
  }

  now(): number {
    return this.parts.now?.() ?? Date.now();
  }

  async actor(): Promise<Actor> {
    return {
      name: this.agent ?? this.#person ?? (await this.parts.person()),
      agent: this.agent !== undefined,
    };
  }

  /** The project of a task: its workspace on a board that spans projects, and else the board's own. */
  projectOf({ workspace }: Partial<Pick<Task, 'workspace'>>): Project {
    const { projectAt, repo, root } = this.parts;
    if (workspace && projectAt && !this.#projects.has(workspace))
      this.#projects.set(workspace, projectAt(workspace));
    return this.#projects.get(workspace ?? '') ?? { config: this.config, repo, root };
  }

  /** Says so if a task's workspace is no project here, or one whose settings are broken. */
  noteWorkspace(workspace: string | null): void {
    if (!workspace || !this.parts.projectAt) return;
    const { broken, root } = this.projectOf({ workspace });
    const why = broken
      ? `${broken.message} ${broken.suggestion}`
      : `It is no folder on this machine, so no check or run can happen in it. Give --workspace (MCP: workspace) its absolute path.`;
    if (broken || !root)
      this.notify({
        code: 'WORKSPACE_UNUSABLE',
        message: `The workspace ${quote(workspace)} can't be used. ${why}`,
      });
  }

  /** The one name that tasks have for a workspace, whichever of its folders was given. */
  workspaceName(typed: string | undefined): string | undefined {
    return this.projectOf({ workspace: typed }).workspace ?? typed;
  }

  /** Whether a schedule may take a task as it reads now. */
  async hasConsent(view: StoreView, id: string): Promise<boolean> {
    const terms = termsOf(id, await view.events(id));
    return terms !== null && ((await this.parts.consents?.has(terms, view)) ?? false);
  }

  read<T>(body: (view: StoreView) => Promise<T>): Promise<T> {
    return this.parts.store.read(this.#repeatable(body));
  }

  /** Lock, read, decide, append, unlock. */
  async write<T>(body: (writer: StoreWriter) => Promise<T>, { onlyAdds = false } = {}): Promise<T> {
    // Finding out who the person is may start a process, which then runs while the store gets ready.
    const [, result] = await Promise.all([
      this.actor(),
      this.parts.store.write(this.#repeatable(body), { dryRun: this.dryRun, onlyAdds }),
    ]);
    if (this.dryRun) return result;
    for (const move of this.#moves) this.parts.onMove?.(move);
    await this.parts.afterWrite?.();
    return result;
  }

  /** Puts a command to `decide` and appends what comes of it. Gives the event, if there is one. */
  async apply(
    writer: StoreWriter,
    task: TaskState | { id: string },
    command: Command,
    more: Partial<Pick<Context, 'links' | 'worktree' | 'freshTrees' | 'eventId' | 'actor'>> = {},
  ): Promise<TaskEvent | undefined> {
    const before = 'clock' in task ? task : null;
    const { config, repo } = this.projectOf(
      before ?? (command.kind === 'create' ? command.change.set : {}),
    );
    const decision = decide(before, command, {
      actor: await this.actor(),
      config,
      now: this.now(),
      eventId: randomId(EVENT_ID_LENGTH, writer),
      worktree: repo?.key,
      ...more,
    });
    if (!decision.ok) throw Refusal.of(decision.error);
    this.notify(...decision.notices);
    this.#moves.push(...decision.events.flatMap(({ move }) => move ?? []));
    const [event] = decision.events;
    if (!event) return undefined;
    // Flagging a task here gives consent, and an edit here keeps what consent there is.
    const consents =
      (event.set?.unattended && 'change' in command) ||
      (before?.unattended && changesTerms(event.set) && (await this.hasConsent(writer, task.id)));
    await writer.append(task.id, decision.events);
    if (consents && !this.dryRun)
      await this.#consent(termsOf(task.id, await writer.events(task.id)), writer);
    if (concernsFollowers(before, event))
      await (await import('./followers.ts')).follow(writer, task.id, event, this);
    return event;
  }

  async #consent(terms: string | null, writer: StoreWriter): Promise<void> {
    try {
      if (terms) await this.parts.consents?.give(terms, writer);
    } catch (error) {
      const message = `The task is saved, but no schedule will take it. ${Refusal.from(error).message} Give --unattended again where that can be written.`;
      this.notify({ code: 'NO_CONSENT', message });
    }
  }

  /** A store may run a body more than once, and only what the last run found should be told. */
  #repeatable<View extends StoreView, T>(body: (view: View) => Promise<T>): typeof body {
    const earlier = this.#notices;
    return async (view) => {
      [this.#notices, this.#moves] = [[...earlier], []];
      const result = await body(view);
      this.#damage = damageNotices(await view.damage());
      return result;
    };
  }
}

/** The one task that an id, a prefix of one or an imported id names. */
export async function findTask(view: StoreView, text: string, deleted = false): Promise<TaskState> {
  const wanted = text.trim();
  const ids = wanted ? await view.resolve(wanted, 6, deleted) : [];
  const found = [...(await view.tasks(ids)).values()];
  if (found.length > 1) {
    const some = found.slice(0, 5).map(({ id, title }) => `${id} ${quote(title)}`);
    throw new Refusal(
      'TASK_AMBIGUOUS',
      `${quote(wanted)} fits more than one task: ${some.join(', ')}${found.length > 5 ? ', …' : '.'}`,
      'Give more of the id (MCP: id).',
    );
  }
  if (found[0]) return found[0];
  const unread = (await view.damage()).find(
    ({ task }) => wanted && task?.startsWith(wanted.toLowerCase()),
  );
  if (unread) {
    const cause = `No readable task has the id ${quote(wanted)}: ${unread.message}`;
    throw new Refusal('TASK_NOT_FOUND', cause, unread.remedy);
  }
  throw new Refusal(
    'TASK_NOT_FOUND',
    `No task has the id ${quote(wanted)}.`,
    'Find its id with vibe tasks --search <text> (MCP: list_tasks with keyword). A personal task needs --global.',
  );
}
