import { pollUntil, type Success } from '@vibe/board/internal';
import * as z from 'zod/mini';
import { channels } from './chat/channels.ts';
import { exchange } from './exchange.ts';
import { mentions } from './mentions.ts';
import { working } from './queue/workers.ts';
import { sharing } from './shared-work.ts';
import { teamOperation } from './team-operation.ts';

/** A proxy may end a request that is silent for longer. */
const LONGEST_WAIT_MS = 20_000;

/** Answers once the board has been written to since a cursor, or a while has passed. */
const awaitChange = teamOperation({
  needs: 'viewer',
  input: () => z.strictObject({ cursor: z.optional(z.string()) }),
  async run({ cursor: known }, { store, visitor }) {
    const moved = await pollUntil(
      (wake) => store.watch(wake),
      visitor.ended,
      LONGEST_WAIT_MS,
      async () => {
        const { cursor } = await store.read((view) => view.changes(null));
        return cursor === known ? null : cursor;
      },
    );
    return { cursor: moved ?? known };
  },
});

/** What a team's board can be asked beyond what any board can. */
export const teamOperations = {
  awaitChange,
  ...exchange,
  ...sharing,
  ...working,
  ...mentions,
  ...channels,
};

/** The name of one of those. */
export type TeamOperationName = keyof typeof teamOperations;

/** What it takes. */
export type TeamInput<Name extends TeamOperationName> = z.input<
  ReturnType<(typeof teamOperations)[Name]['input']>
>;

/** What it answers. */
export type TeamOutput<Name extends TeamOperationName> = Success<
  Awaited<ReturnType<(typeof teamOperations)[Name]['run']>>
>;
