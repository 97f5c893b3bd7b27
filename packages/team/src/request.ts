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
  /** The text of the board's settings, if that was read as they were let in. */
  settings?: string;
  facts?: GitFacts;
  /** Whether the caller is a clone, which does its own git work. */
  hasClone?: boolean;
  /** The same each time that a request is sent again. */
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
  visitor: TeamCaller;
  database: Database;
  /** Applies each of the call's writes once. */
  store: Pick<SqlStore, 'read' | 'write' | 'watch' | 'announce' | 'repair' | 'close'>;
  /** The author of what it writes. */
  author: { name: string; agent: boolean };
  /** The text of the board's settings, and what is in force. */
  settings: { text: string; config: Config };
  people(): Promise<Person[]>;
  /** A worker calls at least this often. */
  beatMs: number;
  chat: BoardChat;
}

/** What is announced when something that a board's page shows has changed, and is no task. */
export const asideOf = (board: number): string => `aside ${board}`;

/** Tells the board's pages to look again. */
export function announceAside({
  database,
  visitor,
}: Pick<TeamRequest, 'database' | 'visitor'>): void {
  database.announce(asideOf(visitor.board.id));
}
