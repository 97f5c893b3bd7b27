import { parseRole, Refusal } from '@vibe/core/internal';
import type { Queries } from '@vibe/store-sql';
import * as z from 'zod/mini';
import { writeAndAnnounceRevocation } from '../context.ts';
import { parseEmail } from '../fields.ts';
import { makeLink, unexpired } from '../links.ts';
import { dropLostRights, giveRole, membersOf } from '../members.ts';
import { operation } from '../operation.ts';

const boardAndEmail = { board: z.string(), email: z.string() };

/** The user id of the member with this email. Refuses a server admin, whose role can't be changed. */
async function editableMemberId(queries: Queries, board: number, email: string): Promise<string> {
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

/** The operations that list, invite, change and remove a board's members. */
export const MEMBERS = {
  listMembers: operation('viewer', { board: z.string() }, async (_, { database, membership }) => {
    const where = { board: membership.board.id, ...unexpired() };
    const links =
      membership.role === 'admin'
        ? await database.client.oneTimeLink.findMany({ where, orderBy: { email: 'asc' } })
        : [];
    return {
      members: await membersOf(database.client, membership.board.id),
      invitations: links.map(({ email, role, expiresAt }) => ({
        email: email ?? '',
        role: parseRole(role ?? 'viewer'),
        expiresAt: expiresAt.toISOString(),
      })),
    };
  }),

  invite: operation('admin', { ...boardAndEmail, role: z.string() }, (input, call) => {
    const email = parseEmail(input.email);
    const role = parseRole(input.role);
    const board = call.membership.board.id;
    return writeAndAnnounceRevocation(
      call.database,
      async (queries): Promise<{ link: string | null }> => {
        const user = await queries.user.findUnique({ where: { email } });
        if (user) {
          await giveRole(queries, board, user.id, role);
          return { link: null };
        }
        const link = { kind: 'join', email, board, role, userId: call.caller.user.id } as const;
        return { link: await makeLink(queries, call.publicUrl, link) };
      },
    );
  }),

  withdrawInvitation: operation('admin', boardAndEmail, async (input, { database, membership }) => {
    const where = { board: membership.board.id, email: parseEmail(input.email) };
    const { count } = await database.write(0, ({ oneTimeLink }) =>
      oneTimeLink.deleteMany({ where }),
    );
    if (count > 0) return {};
    const cause = `${where.email} has no invitation to this board.`;
    throw new Refusal('E_NOT_FOUND', cause, 'If they have joined, remove them from the members.');
  }),

  setRole: operation(
    'admin',
    { ...boardAndEmail, role: z.string() },
    (input, { database, membership }) =>
      writeAndAnnounceRevocation(database, async (queries) => {
        const userId = await editableMemberId(
          queries,
          membership.board.id,
          parseEmail(input.email),
        );
        await giveRole(queries, membership.board.id, userId, parseRole(input.role));
        return {};
      }),
  ),

  removeMember: operation('admin', boardAndEmail, (input, { database, membership }) =>
    writeAndAnnounceRevocation(database, async (queries) => {
      const userId = await editableMemberId(queries, membership.board.id, parseEmail(input.email));
      await queries.member.deleteMany({ where: { board: membership.board.id, userId } });
      await dropLostRights(queries, userId);
      return {};
    }),
  ),
};
