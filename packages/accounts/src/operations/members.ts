import { parseRole, Refusal } from '@vibe/core/internal';
import type { Queries } from '@vibe/store-sql';
import * as z from 'zod/mini';
import { revoking } from '../context.ts';
import { parseEmail } from '../fields.ts';
import { makeLink, unexpired } from '../links.ts';
import { dropLostRights, giveRole, membersOf } from '../members.ts';
import { operation } from '../operation.ts';

const someone = { board: z.string(), email: z.string() };

/** The id of a member whose place on the board can be changed. */
async function memberAt(queries: Queries, board: number, email: string): Promise<string> {
  const user = await queries.user.findFirst({
    where: { email, OR: [{ admin: true }, { members: { some: { board } } }] },
  });
  if (!user)
    throw new Refusal(
      'E_NOT_FOUND',
      `${email} is not on this board.`,
      'Check the address, or invite it.',
    );
  if (!user.admin) return user.id;
  const cause = `${email} is a server admin, and so an admin of every board.`;
  throw new Refusal('E_FORBIDDEN', cause, 'A server admin can change that on the People page.');
}

/** Who is on a board. */
export const MEMBERS = {
  listMembers: operation('viewer', { board: z.string() }, async (_, { database, seat }) => {
    const where = { board: seat.board.id, ...unexpired() };
    const links =
      seat.role === 'admin'
        ? await database.client.oneTimeLink.findMany({ where, orderBy: { email: 'asc' } })
        : [];
    return {
      members: await membersOf(database.client, seat.board.id),
      invitations: links.map(({ email, role, expiresAt }) => ({
        email: email ?? '',
        role: parseRole(role ?? 'viewer'),
        expiresAt: expiresAt.toISOString(),
      })),
    };
  }),

  invite: operation('admin', { ...someone, role: z.string() }, (input, call) => {
    const [email, role, board] = [
      parseEmail(input.email),
      parseRole(input.role),
      call.seat.board.id,
    ];
    return revoking(call.database, async (queries): Promise<{ link: string | null }> => {
      const user = await queries.user.findUnique({ where: { email } });
      if (user) {
        await giveRole(queries, board, user.id, role);
        return { link: null };
      }
      const link = { kind: 'join', email, board, role, userId: call.caller.user.id } as const;
      return { link: await makeLink(queries, call.publicUrl, link) };
    });
  }),

  withdrawInvitation: operation('admin', someone, async (input, { database, seat }) => {
    const where = { board: seat.board.id, email: parseEmail(input.email) };
    const { count } = await database.write(0, ({ oneTimeLink }) =>
      oneTimeLink.deleteMany({ where }),
    );
    if (count > 0) return {};
    const cause = `${where.email} has no invitation to this board.`;
    throw new Refusal('E_NOT_FOUND', cause, 'If they have joined, remove them from the members.');
  }),

  setRole: operation('admin', { ...someone, role: z.string() }, (input, { database, seat }) =>
    revoking(database, async (queries) => {
      const userId = await memberAt(queries, seat.board.id, parseEmail(input.email));
      await giveRole(queries, seat.board.id, userId, parseRole(input.role));
      return {};
    }),
  ),

  removeMember: operation('admin', someone, (input, { database, seat }) =>
    revoking(database, async (queries) => {
      const userId = await memberAt(queries, seat.board.id, parseEmail(input.email));
      await queries.member.deleteMany({ where: { board: seat.board.id, userId } });
      await dropLostRights(queries, userId);
      return {};
    }),
  ),
};
