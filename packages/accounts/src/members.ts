import { parseRole, type Role } from '@vibe/core/internal';
import type { Queries } from '@vibe/store-sql';
import type { Person } from './authorizer.ts';
import type { StoredLink } from './links.ts';

/** A board's people by address, with the server's admins, who are on every board. */
export async function membersOf(
  queries: Queries,
  board: number,
): Promise<(Person & { serverAdmin: boolean })[]> {
  const users = await queries.user.findMany({
    where: { OR: [{ admin: true }, { members: { some: { board } } }] },
    include: { members: { where: { board } } },
    orderBy: { email: 'asc' },
  });
  return users.map(({ email, name, admin, members }) => ({
    email,
    name: name || email,
    role: admin ? 'admin' : parseRole(members[0]?.role ?? 'viewer'),
    serverAdmin: admin,
  }));
}

/** Deletes the tokens, keys and links that a person made and could no longer make. */
export async function dropLostRights(queries: Queries, userId: string): Promise<void> {
  const { admin, members } = await queries.user.findUniqueOrThrow({
    where: { id: userId },
    include: { members: true },
  });
  if (admin) return;
  const outside = (...roles: string[]): { notIn: number[] } => ({
    notIn: members.filter(({ role }) => roles.includes(role)).map(({ board }) => board),
  });
  await queries.token.deleteMany({
    where: { userId, kind: { not: 'login' }, board: outside('admin', 'member') },
  });
  await queries.oneTimeLink.deleteMany({
    where: { userId, OR: [{ kind: 'reset' }, { board: outside('admin') }] },
  });
}

/** Gives a person a role on a board, in place of any role or invitation that they had there. */
export async function giveRole(
  queries: Queries,
  board: number,
  userId: string,
  role: Role,
): Promise<void> {
  const { user } = await queries.member.upsert({
    where: { userId_board: { userId, board } },
    create: { userId, board, role },
    update: { role },
    include: { user: true },
  });
  await queries.oneTimeLink.deleteMany({ where: { board, email: user.email } });
  await dropLostRights(queries, userId);
}

/** Puts a person on the board that they were invited to, and gives its slug. */
export async function acceptInvitation(
  queries: Queries,
  { board, role }: StoredLink,
  userId: string,
): Promise<string> {
  const { id, slug } = await queries.board.findUniqueOrThrow({ where: { id: board ?? 0 } });
  await giveRole(queries, id, userId, parseRole(role ?? 'viewer'));
  return slug;
}
