import { eventSchemas, type HandIn, type Notice, type Task } from '@vibe/core';
import * as z from 'zod/mini';
import type { OperationName } from '../board.ts';
import type { Success } from '../operation.ts';

/** What a clone knows and its team's server does not. It comes with a call. */
export const factsSchema = () =>
  z.partial(
    z.object({
      /** Tells the caller's clone from others that use the same token. */
      clone: z.string().check(z.maxLength(64)),
      /** The caller's id, if it is a worker. */
      worker: z.string().check(z.maxLength(32)),
      /** The key of the caller's checkout. */
      worktree: z.string().check(z.maxLength(64)),
      /** What git says of each task that the call moves to review or done, by the task's id. */
      moves: z.record(
        z.string(),
        z.partial(
          z.object({
            work: z.object({ handIn: eventSchemas().handIn, unmerged: z.boolean() }),
            freshTrees: z.array(z.string()),
            /** The repo's own checks, which count if the board names none. */
            checks: z.record(z.string(), z.string()),
          }),
        ),
      ),
      /** The trees that the code of a caller with no clone has now, as its header says. */
      freshTrees: z.array(z.string()),
      /** The files that have changed since the board last did. */
      changed: z.array(z.string()),
      /** The runs that were carried in the clone, and are not now. */
      goneRuns: z.array(z.string()),
      boardFlag: z.string(),
    }),
  );
export type Facts = z.output<ReturnType<typeof factsSchema>>;

/** The way from a clone to its team's board. */
export interface Link {
  /** Has the server carry out an operation, once however often it must be sent. A refusal is thrown. */
  send(
    name: OperationName,
    input: unknown,
    as: { agent?: string; facts: Facts },
  ): Promise<Success<object>>;
  watch(onChange: () => void): () => void;
  /** Fetches the tasks' branches and one task's hand-ins, as far as it can. */
  fetchWork(id: string): Promise<void>;
  /** Sends what a reviewer needs of a task's work, or of a hand-in that is about to be recorded. Gives what went wrong. */
  shareWork(id: string, handIn?: HandIn): Promise<Notice[]>;
  /** Puts a task's attachments where an agent can read them. */
  fetchFiles(task: Pick<Task, 'id' | 'attachments'>): Promise<void>;
  /** The runs that were carried in this clone, and are not now. */
  goneRuns(): string[];
}
