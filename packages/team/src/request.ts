import type { GitFacts } from '@vibe/board/internal';
import type { Config, Role } from '@vibe/core/internal';
import type { Database, SqlStore } from '@vibe/store-sql';
import type { BoardChat } from './chat/board-chat.ts';

/** Who a request comes from, and what comes with it. */
export interface TeamCaller {
  /** A person's email address, or an agent token's name. */
  name: string;
  /** Whether it came with an agent token. */
  agent: boolean;
  role: Role;
  board: { id: number; slug: string };
  /** The text of the board's settings, if it was read during authentication. */
  settings?: string;
  facts?: GitFacts;
  /** Whether the caller is a clone, which does its own git work. */
  hasClone?: boolean;
  /** The idempotency key, which is the same on every retry of a request. */
  key?: string;
  /** The queued job that a worker makes this call for. */
  job?: string;
  /** Fires when the caller has lost the right to an answer, or the server is stopping. */
  ended?: AbortSignal;
}

/** One of a board's people. */
export interface Person {
  email: string;
  name: string;
  role: Role;
}

/** One call on a team's board. */
export interface TeamRequest {
  caller: TeamCaller;
  database: Database;
  /** Applies each of the call's writes once. */
  store: Pick<SqlStore, 'read' | 'write' | 'watch' | 'announce' | 'repair' | 'close'>;
  /** The author that the call's writes are recorded under. */
  author: { name: string; agent: boolean };
  /** The text of the board's settings, and what is in force. */
  settings: { text: string; config: Config };
  people(): Promise<Person[]>;
  /** A worker calls at least this often. */
  beatMs: number;
  chat: BoardChat;
}

/** The topic for changes to what a board's page shows besides tasks, such as jobs and workers. */
export const pageTopicOf = (board: number): string => `aside ${board}`;

/** Tells the board's open pages that something other than a task has changed. */
export function announcePageChange({
  database,
  caller,
}: Pick<TeamRequest, 'database' | 'caller'>): void {
  database.announce(pageTopicOf(caller.board.id));
}
