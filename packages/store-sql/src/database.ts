import type { Dialect, Param, Sql } from '@vibe/store-fs/sql';
import type { Prisma, PrismaClient } from './generated/client.ts';

/** Prisma's client for the schema in `prisma/`. */
export type Client = PrismaClient;

/** That client, or one transaction of it. */
export type Queries = Prisma.TransactionClient;

/** When something that is sent may be taken. */
export interface Turn {
  /** Not before this time, in milliseconds. */
  at?: number;
  /** Before all that is waiting without this. */
  first?: boolean;
}

/** Queues of ids, by name. Each call is part of the write that `queries` is of. */
export interface Queue {
  /** Adds an id, in place of the same one if that is there, taken or not. */
  send(queries: Queries, name: string, id: string, turn?: Turn): Promise<void>;
  /** The id that has waited longest. Nobody else is given it. */
  take(queries: Queries, name: string): Promise<string | undefined>;
  drop(queries: Queries, name: string, id: string): Promise<void>;
}

/** A team server's database. Only this differs between the SQL stores. */
export interface Database {
  /** For one statement at a time. Inside `read` or `write`, use what those give. */
  readonly client: Client;
  readonly queue: Queue;
  dialect(board: number): Dialect;
  /** Runs a query, whose values are marked with `?`. Those of one transaction run in the order of the calls. */
  rows<Row extends unknown[]>(queries: Queries, query: Sql): Promise<Row[]>;
  read<T>(body: (queries: Queries) => Promise<T>): Promise<T>;
  /**
   * Runs `body` in a transaction, while no other write of this board runs. 0 is for no board. The
   * topics that it adds to `news` are announced if and when it commits.
   */
  write<T>(board: number, body: (queries: Queries, news: Set<string>) => Promise<T>): Promise<T>;
  /** Tells whoever listens, in any server, that something has happened. */
  announce(topic: string): void;
  /** Calls back soon after a topic may have been announced. Gives the way to stop. */
  listen(topic: string, onNews: () => void): () => void;
  /**
   * Until `signal` fires, runs `work` whenever no other server does. Its own signal fires when it
   * must stop, which is before another can start.
   */
  alone(signal: AbortSignal, work: (signal: AbortSignal) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** All that a database holds, as it stands still for a move to another. */
export interface Contents {
  /** The rows of a table, a few at a time. */
  rows(table: string, columns: string[]): Iterable<Param[][]>;
  /** What waits in the queues, in order. */
  queued(): [name: string, id: string, turn: Turn][];
}
