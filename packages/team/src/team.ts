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
import { runOperation, settingsOf } from './open-store.ts';
import { requestStoreFor } from './receipts.ts';
import { pageTopicOf, type Person, type TeamCaller, type TeamRequest } from './request.ts';
import type { TeamOperation } from './team-operation.ts';
import { teamOperations } from './team-operations.ts';

/** The names of all operations that can be called on a team's board. */
export const TEAM_CALL_NAMES: readonly string[] = [
  ...Object.keys(operations),
  ...Object.keys(teamOperations),
];

/** The answer to a call, with the settings that are in force after it. */
export interface TeamAnswer extends StoreAnswer {
  settings: Config;
}

/** A team's board for one request. */
export interface TeamHost extends BoardHost {
  /** Carries out any of {@link TEAM_CALL_NAMES}. */
  call(name: string, input: unknown, agent: string | undefined): Promise<TeamAnswer>;
}

/** A board as the server itself reads it, to keep its pages up to date. */
export interface Feed extends BoardHost {
  /** Calls back when something other than a task has changed. Returns a function that unsubscribes. */
  watchNonTaskChanges(onChange: () => void): () => void;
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

  hostFor(caller: TeamCaller): TeamHost {
    const store = new SqlStore(this.#database, caller.board.id);
    let calls = 0;
    // One call may change the settings for the next.
    const call: TeamHost['call'] = (name, input, agent) =>
      this.#call(
        store,
        calls++ === 0 ? caller : { ...caller, settings: undefined },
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
      watchNonTaskChanges: (onChange) => this.#database.listen(pageTopicOf(board.id), onChange),
    };
  }

  /** A board's host for people who answer in chat. An admin has listed them, so they count as members. */
  chatHostOf(board: TeamCaller['board']): BoardHost {
    const hostOf = (name = 'the server') =>
      this.hostFor({ name, agent: false, role: 'member', board });
    return { ...hostOf(), as: (_agent, person) => hostOf(person).as() };
  }

  /** Deletes expired notes, and workers that have been gone for a day. */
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
    caller: TeamCaller,
    name: string,
    input: unknown,
    claimedAgent: string | undefined,
  ): Promise<TeamAnswer> {
    if (!TEAM_CALL_NAMES.includes(name))
      throw new Refusal(
        'E_NOT_FOUND',
        `This server has no operation ${quote(name)}.`,
        'Use the same version of Vibe as the server.',
      );
    const { id, slug } = caller.board;
    const teamOperation = (teamOperations as Record<string, TeamOperation>)[name];
    const boardOperation: Operation = operations[name as OperationName];
    const needs = teamOperation?.needs ?? rankNeeded(boardOperation, input);
    const author = await authorFor(store, caller, claimedAgent, {
      input,
      writes: needs !== 'viewer',
      writesForJobs: teamOperation ? undefined : boardOperation.writesForJobs,
    });
    const rank = rankOf(caller.role, author.agent);
    checkRank(rank, needs);

    // An import adds only what is missing, so its writes differ on a retry, and need no receipts.
    const requestKey = name.startsWith('import')
      ? undefined
      : caller.key && JSON.stringify([caller.key, caller.name, claimedAgent, name, input]);
    const request: TeamRequest = {
      caller,
      author,
      database: this.#database,
      store: requestStoreFor(store, requestKey),
      settings: settingsOf(slug, caller.settings ?? (await store.settings())),
      people: () => this.#people(id),
      beatMs: this.#beatMs,
      chat: new BoardChat(
        this.#database,
        caller.board,
        () => this.feedOf(caller.board),
        () => request.settings.config.name,
      ),
    };
    const result: StoreAnswer = teamOperation
      ? {
          answer: {
            ok: true,
            ...(await teamOperation.run(checkShape(teamOperation, input), request)),
          },
          moves: [],
        }
      : await runOperation(request, name as OperationName, input);
    return { ...result, settings: request.settings.config };
  }
}
