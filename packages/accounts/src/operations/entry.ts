import { parseRole, Refusal } from '@vibe/core/internal';
import * as z from 'zod/mini';
import { withAttemptLimit } from '../attempts.ts';
import { makeBoard, nameOfBoard } from '../boards.ts';
import { writeAndAnnounceRevocation } from '../context.ts';
import { checkPassword, parseEmail, parseName } from '../fields.ts';
import { findLink, takeLink, type LinkKind, type StoredLink } from '../links.ts';
import { acceptInvitation } from '../members.ts';
import { operation, type AccountRequest } from '../operation.ts';
import { hasAdmin, makeUser, storePassword, userByEmail } from '../users.ts';
import { startSession } from './sessions.ts';

const secret = z.string();

/** Finds a link without using it up, so that a dead link costs no password hashing. */
function tryLink(request: AccountRequest, kind: LinkKind, given: string): Promise<StoredLink> {
  return withAttemptLimit(request, 'link', () => findLink(request.database.client, kind, given));
}

async function hashPassword({ auth }: AccountRequest, password: string): Promise<string> {
  checkPassword(password);
  return (await auth.$context).password.hash(password);
}

/** The operations for someone who is not signed in: setup, joining and password reset. */
export const ENTRY = {
  signInOptions: operation('anyone', {}, async (_, { database, providers }) => ({
    providers,
    hasAdmin: await hasAdmin(database.client),
  })),

  readLink: operation(
    'anyone',
    { kind: z.enum(['setup', 'join', 'reset']), secret },
    async (input, call) => {
      const { client } = call.database;
      const { email, board: id, role } = await tryLink(call, input.kind, input.secret);
      const board = id === null ? null : await client.board.findUnique({ where: { id } });
      return {
        email,
        hasAccount: email !== null && (await client.user.count({ where: { email } })) > 0,
        board: board && {
          slug: board.slug,
          name: nameOfBoard(board.slug, board.settings),
          role: parseRole(role ?? 'viewer'),
        },
      };
    },
  ),

  setUp: operation(
    'anyone',
    { secret, email: z.string(), name: z.string(), password: z.string(), board: z.string() },
    async (input, call) => {
      await tryLink(call, 'setup', input.secret);
      const user = { email: parseEmail(input.email), name: parseName(input.name), admin: true };
      const name = parseName(input.board);
      const hash = await hashPassword(call, input.password);
      const board = await call.database.write(0, async (queries) => {
        await takeLink(queries, 'setup', input.secret);
        return makeBoard(queries, await makeUser(queries, user, hash), name);
      });
      await startSession(call, user.email, input.password);
      return { board: board.slug };
    },
  ),

  /**
   * Accepts an invitation. Someone who has gained an account since being invited must be signed in,
   * and gives only the secret.
   */
  join: operation(
    'anyone',
    { secret, name: z.optional(z.string()), password: z.optional(z.string()) },
    async ({ secret: given, name = '', password = '' }, call) => {
      const { caller, database } = call;
      const email = (await tryLink(call, 'join', given)).email ?? '';
      if (caller?.user.email === email) {
        const board = await database.write(0, async (queries) =>
          acceptInvitation(queries, await takeLink(queries, 'join', given), caller.user.id),
        );
        return { board };
      }
      const user = { email, name: parseName(name), admin: false };
      const hash = await hashPassword(call, password);
      const board = await database.write(0, async (queries) => {
        const link = await takeLink(queries, 'join', given);
        if (await queries.user.findUnique({ where: { email } })) {
          const remedy = 'Sign in to it, and open the link again.';
          throw new Refusal('E_FORBIDDEN', `${email} already has an account.`, remedy);
        }
        return acceptInvitation(queries, link, await makeUser(queries, user, hash));
      });
      await startSession(call, email, password);
      return { board };
    },
  ),

  resetPassword: operation('anyone', { secret, password: z.string() }, async (input, call) => {
    const email = (await tryLink(call, 'reset', input.secret)).email ?? '';
    const hash = await hashPassword(call, input.password);
    await writeAndAnnounceRevocation(call.database, async (queries) => {
      await takeLink(queries, 'reset', input.secret);
      const { id: userId } = await userByEmail(queries, email);
      await storePassword(queries, userId, hash);
      await queries.session.deleteMany({ where: { userId } });
      await queries.token.deleteMany({ where: { userId, kind: 'login' } });
    });
    await startSession(call, email, input.password);
    return {};
  }),
};
