import { Refusal } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { membershipsOf, nameOfBoard } from '../boards.ts';
import { writeAndAnnounceRevocation } from '../context.ts';
import { parseName } from '../fields.ts';
import { operation } from '../operation.ts';
import { listTokens, storeToken } from '../tokens.ts';
import { PASSWORD_PROVIDER } from '../users.ts';

/** The operations on the caller's own account and CLI sign-ins. */
export const SELF = {
  whoami: operation('signedIn', {}, async (_, { database, caller }) => ({
    name: caller.agent?.name ?? caller.user.email,
    agent: caller.agent !== undefined,
    admin: caller.user.admin && !caller.agent,
    boards: (await membershipsOf(database, caller)).map(({ board: { slug }, settings, role }) => ({
      slug,
      name: nameOfBoard(slug, settings),
      role,
    })),
  })),

  getAccount: operation('person', {}, async (_, { database: { client }, caller: { user } }) => ({
    name: user.name,
    hasPassword:
      (await client.account.count({ where: { userId: user.id, providerId: PASSWORD_PROVIDER } })) >
      0,
    logins: await listTokens(client, { kind: 'login', userId: user.id }),
  })),

  /**
   * Confirms a CLI sign-in. Only a browser may, or a stolen token could make others that outlive
   * its revocation.
   */
  confirmLogin: operation(
    'browser',
    { hash: z.string().check(z.regex(/^[0-9a-f]{64}$/)), label: z.string() },
    ({ hash, label }, { database, caller: { user } }) =>
      database.write(0, async (queries) => {
        const known = await queries.token.findUnique({ where: { hash } });
        if (known && (known.kind !== 'login' || known.userId !== user.id))
          throw new Refusal('E_FORBIDDEN', 'This sign-in has been used.', 'Run vibe login again.');
        const login = { kind: 'login', hash, name: parseName(label), userId: user.id } as const;
        return { id: (known ?? (await storeToken(queries, login))).id };
      }),
  ),

  logout: operation('person', {}, async (_, { database, caller: { token: id } }) => {
    if (id === undefined) {
      const remedy = 'A browser signs out with /api/auth/sign-out.';
      throw new Refusal('E_USAGE', 'The request has no token to revoke.', remedy);
    }
    await writeAndAnnounceRevocation(database, ({ token }) => token.deleteMany({ where: { id } }));
    return {};
  }),
};
