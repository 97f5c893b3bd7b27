import { pollUntil, type Success } from '@vibe/board/internal';
import * as z from 'zod/mini';
import { channels } from './chat/channels.ts';
import { exchange } from './exchange.ts';
import { mentions } from './mentions.ts';
import { workerOperations } from './queue/workers.ts';
import { sharingOperations } from './shared-work.ts';
import { teamOperation } from './team-operation.ts';

/** A proxy may end a request that is silent for longer. */
const LONGEST_WAIT_MS = 20_000;

/** Answers once the board has been written to since a cursor, or a while has passed. */
const awaitChange = teamOperation({
  needs: 'viewer',
  input: () => z.strictObject({ cursor: z.optional(z.string()) }),
  async run({ cursor: known }, { store, caller }) {
    const newCursor = await pollUntil(
      (wake) => store.watch(wake),
      caller.ended,
      LONGEST_WAIT_MS,
      async () => {
        const { cursor } = await store.read((view) => view.changes(null));
        return cursor === known ? null : cursor;
      },
    );
    return { cursor: newCursor ?? known };
  },
});

/** The operations that a team's board has in addition to those of every board. */
export const teamOperations = {
  awaitChange,
  ...exchange,
  ...sharingOperations,
  ...workerOperations,
  ...mentions,
  ...channels,
};

/** The name of a team operation. */
export type TeamOperationName = keyof typeof teamOperations;

/** The input of the team operation `Name`. */
export type TeamInput<Name extends TeamOperationName> = z.input<
  ReturnType<(typeof teamOperations)[Name]['input']>
>;

/** The successful result of the team operation `Name`. */
export type TeamOutput<Name extends TeamOperationName> = Success<
  Awaited<ReturnType<(typeof teamOperations)[Name]['run']>>
>;
