import { orderEvents, Refusal, STORED_FILE } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { operation } from '../../operation.ts';
import { inputs } from '../inputs.ts';

const PAGE_SIZE = 2000;

/** Gives everything that a board holds of its tasks. */
export const listHistories = operation({
  description: 'List every task with all its events, oldest first, deleted tasks too.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({ cursor: inputs.cursor }),
  run: ({ cursor = 0 }, call) =>
    call.read(async (view) => {
      const everything = { includeArchived: true, includeDeleted: true };
      const ids = await view.ids({
        ...everything,
        order: 'created',
        offset: cursor,
        limit: PAGE_SIZE,
      });
      const histories = [];
      for (const id of ids) histories.push({ id, events: orderEvents(await view.events(id)) });
      return {
        histories,
        nextCursor: ids.length === PAGE_SIZE ? String(cursor + PAGE_SIZE) : null,
      };
    }),
});

/** Reads any version of any attachment. */
export const readStoredFile = operation({
  description: 'Get the bytes that an event attached, by the name that they are stored under.',
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({ file: z.string().check(z.regex(STORED_FILE)) }),
  async run({ file }, call) {
    const bytes = await call.read((view) => view.readFile(file));
    if (bytes) return { bytes };
    throw new Refusal(
      'E_NOT_FOUND',
      `The board has no file ${file}.`,
      'Run vibe sync or vibe push where it was attached.',
    );
  },
});
