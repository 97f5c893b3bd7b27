import {
  boardOf,
  checkShape,
  operations,
  rankNeeded,
  type BoardHost,
  type Operation,
  type OperationName,
  type StoreAnswer,
} from '@vibe/board/internal';
import { checkRank, quote, rankOf, Refusal, type Config } from '@vibe/core/internal';
import { SqlStore, type Database } from '@vibe/store-sql';
import { authorFor } from './author.ts';
import { BoardChat } from './chat/board-chat.ts';
import { perform, settingsOf } from './open-store.ts';
import { storeFor } from './receipts.ts';
import type { TeamOperation } from './team-operation.ts';
import { teamOperations } from './team-operations.ts';
import { asideOf, type Person, type TeamRequest, type TeamCaller } from './request.ts';

/** The name of everything that a team's board can be asked. */
export const CALLS: readonly string[] = [
  ...Object.keys(operations),
  ...Object.keys(teamOperations),
];

/** The answer to a call, with the settings that are in force after it. */
export interface TeamAnswer extends StoreAnswer {
  settings: Config;
}

/** A team's board for one request. */
export interface TeamHost extends BoardHost {
  /** Carries out any of {@link CALLS}. */
  call(name: string, input: unknown, agent: string | undefined): Promise<TeamAnswer>;
}

/** A board as the server itself reads it, to keep its pages up to date. */
export interface Feed extends BoardHost {
  /** Calls back when something other than a task has changed. Gives the way to stop. */
  watchAside(onChange: () => void): () => void;
}

/** The boards of one server. Every call of every surface passes through here. */
export class Team {
  readonly #database: Database;
  readonly #people: (board: number) => Promise<Person[]>;
  readonly #beatMs: number;

  /** A worker is to call at least every `beatMs`. */
  constructor(database: Database, people: (board: number) => Promise<Person[]>, beatMs: number) {
    this.#beatMs = beatMs;
    this.#database = database;
    this.#people = people;
  }

  hostFor(visitor: TeamCaller): TeamHost {
    const store = new SqlStore(this.#database, visitor.board.id);
    let calls = 0;
    // One call may change the settings for the next.
    const call: TeamHost['call'] = (name, input, agent) =>
      this.#call(
        store,
        calls++ === 0 ? visitor : { ...visitor, settings: undefined },
        name,
        input,
        agent,
      );
    return {
      call,
      as: (agent) => boardOf(async (name, input) => (await call(name, input, agent)).answer),
      watch: (onChange) => store.watch(onChange),
      close: () => store.close(),
    };
  }

  feedOf(board: TeamCaller['board']): Feed {
    return {
      ...this.hostFor({ name: 'the server', agent: false, role: 'viewer', board }),
      watchAside: (onChange) => this.#database.listen(asideOf(board.id), onChange),
    };
  }

  /** A board as those who answer in chat reach it. An admin has listed them, so they count as members. */
  chatHostOf(board: TeamCaller['board']): BoardHost {
    const hostOf = (name = 'the server') =>
      this.hostFor({ name, agent: false, role: 'member', board });
    return { ...hostOf(), as: (_agent, person) => hostOf(person).as() };
  }

  /** Drops what was to be kept only for a while. */
  async tidy(): Promise<void> {
    await this.#database.write(0, async (queries) => {
      await queries.note.deleteMany({ where: { until: { lt: Date.now() } } });
      await queries.worker.deleteMany({
        where: { until: { lt: new Date(Date.now() - 86_400_000) } },
      });
    });
  }

  async #call(
    store: SqlStore,
    visitor: TeamCaller,
    name: string,
    input: unknown,
    said: string | undefined,
  ): Promise<TeamAnswer> {
    if (!CALLS.includes(name))
      throw new Refusal(
        'E_NOT_FOUND',
        `This server has no operation ${quote(name)}.`,
        'Use the same version of Vibe as the server.',
      );
    const { id, slug } = visitor.board;
    const own = (teamOperations as Record<string, TeamOperation>)[name];
    const declared: Operation = operations[name as OperationName];
    const needs = own?.needs ?? rankNeeded(declared, input);
    const author = await authorFor(store, visitor, said, {
      input,
      writes: needs !== 'viewer',
      writesForJobs: own ? undefined : declared.writesForJobs,
    });
    const rank = rankOf(visitor.role, author.agent);
    checkRank(rank, needs);

    // An import adds only what is lacking, so its writes differ when it comes again, and need no receipts.
    const request = name.startsWith('import')
      ? undefined
      : visitor.key && JSON.stringify([visitor.key, visitor.name, said, name, input]);
    const visit: TeamRequest = {
      visitor,
      author,
      database: this.#database,
      store: storeFor(store, request),
      settings: settingsOf(slug, visitor.settings ?? (await store.settings())),
      people: () => this.#people(id),
      beatMs: this.#beatMs,
      chat: new BoardChat(
        this.#database,
        visitor.board,
        () => this.feedOf(visitor.board),
        () => visit.settings.config.name,
      ),
    };
    const done: StoreAnswer = own
      ? { answer: { ok: true, ...(await own.run(checkShape(own, input), visit)) }, moves: [] }
      : await perform(visit, name as OperationName, input);
    return { ...done, settings: visit.settings.config };
  }
}
