// How an admin sets up a board's channels.
import { addChannel, channelOf, removeChannel, sendTest, type Channel } from '@vibe/notify';
import * as z from 'zod/mini';
import { teamOperation } from '../team-operation.ts';
import type { TeamRequest } from '../request.ts';
import { CHAT, MESSAGES, queueSending } from './letters.ts';

const text = () => z.string().check(z.maxLength(2000));

async function ofOtherBoards({ database, visitor }: TeamRequest): Promise<Channel[]> {
  const where = { kind: CHAT, key: 'channels', board: { not: visitor.board.id } };
  const notes = await database.read(({ note }) => note.findMany({ where }));
  return notes.flatMap(({ value }) => JSON.parse(value) as Channel[]);
}

/** The operations behind `vibe notify` on a team's board. */
export const channels = {
  addChannel: teamOperation({
    needs: 'admin',
    input: () =>
      z.strictObject({
        kind: text(),
        values: z.record(
          text(),
          z.optional(z.union([text(), z.array(text()).check(z.maxLength(1000))])),
        ),
      }),
    async run({ kind, values }, visit) {
      const channel = channelOf(kind, values);
      await addChannel((await visit.chat.post()).files, channel, await ofOtherBoards(visit));
      await visit.store.write((writer) => queueSending(writer));
      await visit.chat.deliver();
      return { name: channel.name };
    },
  }),
  removeChannel: teamOperation({
    needs: 'admin',
    input: () => z.strictObject({ name: text() }),
    async run({ name }, { chat, database }) {
      await removeChannel((await chat.post()).files, name);
      database.announce(MESSAGES);
      return {};
    },
  }),
  testChannels: teamOperation({
    needs: 'admin',
    input: () => z.strictObject({}),
    run: async (_input, { chat }) => ({ sentTo: await sendTest(await chat.post()) }),
  }),
};
