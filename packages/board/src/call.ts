import {
  changesTerms,
  concernsFollowers,
  damageNotices,
  decide,
  DRY_RUN,
  EVENT_ID_LENGTH,
  quote,
  Refusal,
  termsOf,
  type Actor,
  type Command,
  type Config,
  type Context,
  type Move,
  type Notice,
  type Task,
  type TaskEvent,
  type TaskState,
} from '@vibe/core';
import { randomId } from './ids.ts';
import type { BoardParts, Project } from './parts.ts';
import type { StoreView, StoreWriter } from './store.ts';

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
  #moves: { move: Move; task: TaskState | undefined }[] = [];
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

  /** The same call as a dry run, whose notices go nowhere. */
  rehearsal(): Call {
    return new Call(this.parts, { agent: this.agent, person: this.#person }, true);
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
    for (const { move, task } of this.#moves) {
      this.parts.onMove?.(move);
      if (task) await this.projectOf(task).repo?.trackClaim(task, move.claim !== undefined);
    }
    await this.parts.afterWrite?.();
    return result;
  }

  /** Puts a command to `decide` and appends what comes of it. Gives the event, if there is one. */
  async apply(
    writer: StoreWriter,
    task: TaskState | { id: string },
    command: Command,
    more: Partial<Omit<Context, 'now'>> = {},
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
    const [event] = decision.events;
    if (!event) return undefined;
    // Flagging a task here gives consent, and an edit here keeps what consent there is.
    const consents =
      (event.set?.unattended && 'change' in command) ||
      (before?.unattended && changesTerms(event.set) && (await this.hasConsent(writer, task.id)));
    await writer.append(task.id, decision.events);
    if (event.move)
      this.#moves.push({ move: event.move, task: (await writer.tasks([task.id])).get(task.id) });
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
