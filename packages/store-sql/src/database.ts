import type { Dialect, Sql } from '@vibe/board';
import type { Prisma, PrismaClient } from './generated/client.ts';

/** Prisma's client for the schema in `prisma/`. */
export type Client = PrismaClient;

/** That client, or one transaction of it. */
export type Queries = Prisma.TransactionClient;

/** A team server's database. Only this differs between the SQL stores. */
export interface Database {
  /** For one statement at a time. Inside `read` or `write`, use what those give. */
  readonly client: Client;
  dialect(board: number): Dialect;
  /** Runs a query, whose values are marked with `?`. */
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
  close(): Promise<void>;
}
