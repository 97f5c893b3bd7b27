import { Refusal } from '@vibe/core/internal';
import type { Queries } from '@vibe/store-sql';
import * as z from 'zod/mini';
import { makeBoard } from '../boards.ts';
import { writeAndAnnounceRevocation } from '../context.ts';
import { parseEmail, parseName } from '../fields.ts';
import { makeLink } from '../links.ts';
import { dropLostRights } from '../members.ts';
import { operation } from '../operation.ts';
import { hasAdmin, userByEmail } from '../users.ts';

const email = z.string();

/** Throws if the server has no admin left, which rolls the write back. */
async function checkAdminRemains(queries: Queries): Promise<void> {
  if (await hasAdmin(queries)) return;
  const remedy = 'Make someone else a server admin first.';
  throw new Refusal('E_FORBIDDEN', 'The server would be left with no admin.', remedy);
}

/** The operations that only a server admin may call. */
export const SERVER = {
  createBoard: operation(
    'serverAdmin',
    { name: z.string(), slug: z.optional(z.string()) },
    ({ name, slug }, { database, caller }) =>
      database.write(0, (queries) => makeBoard(queries, caller.user.id, parseName(name), slug)),
  ),

  listPeople: operation('serverAdmin', {}, async (_, { database }) => ({
    people: await database.client.user.findMany({
      select: { email: true, name: true, admin: true },
      orderBy: { email: 'asc' },
    }),
  })),

  createResetLink: operation('serverAdmin', { email }, (input, { database, publicUrl, caller }) =>
    database.write(0, async (queries) => {
      const user = await userByEmail(queries, parseEmail(input.email));
      const link = { kind: 'reset', email: user.email, userId: caller.user.id } as const;
      return { link: await makeLink(queries, publicUrl, link) };
    }),
  ),

  setServerAdmin: operation('serverAdmin', { email, admin: z.boolean() }, (input, { database }) =>
    writeAndAnnounceRevocation(database, async (queries) => {
      const { id } = await userByEmail(queries, parseEmail(input.email));
      await queries.user.update({ where: { id }, data: { admin: input.admin } });
      await checkAdminRemains(queries);
      await dropLostRights(queries, id);
      return {};
    }),
  ),

  removeAccount: operation('serverAdmin', { email }, (input, { database }) =>
    writeAndAnnounceRevocation(database, async (queries) => {
      const user = await userByEmail(queries, parseEmail(input.email));
      await queries.user.delete({ where: { id: user.id } });
      // An open invitation would let them straight back in.
      await queries.oneTimeLink.deleteMany({ where: { email: user.email } });
      await checkAdminRemains(queries);
      return {};
    }),
  ),
};
