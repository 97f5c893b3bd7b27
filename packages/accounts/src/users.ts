import { randomId } from '@vibe/board/internal';
import { quote, Refusal } from '@vibe/core/internal';
import type { Queries } from '@vibe/store-sql';
import type { Caller } from './callers.ts';

type User = Caller['user'];

const ID_LENGTH = 20;

/** better-auth's name for signing in by password. */
export const PASSWORD_PROVIDER = 'credential';

/** The user with this email address. Refuses if there is none. */
export async function userByEmail(queries: Queries, email: string): Promise<User> {
  const user = await queries.user.findUnique({ where: { email } });
  if (user) return user;
  const cause = `No account has the address ${quote(email)}.`;
  throw new Refusal('E_NOT_FOUND', cause, 'Check its spelling, or invite it to a board.');
}

/** Whether the server has an admin. */
export async function hasAdmin(queries: Queries): Promise<boolean> {
  return (await queries.user.count({ where: { admin: true } })) > 0;
}

/** Stores a password that better-auth has hashed, where it looks for one. */
export async function storePassword(queries: Queries, userId: string, hash: string): Promise<void> {
  const key = { providerId: PASSWORD_PROVIDER, accountId: userId };
  await queries.account.upsert({
    where: { providerId_accountId: key },
    create: { ...key, id: randomId(ID_LENGTH), userId, password: hash },
    update: { password: hash },
  });
}

/** Makes an account. better-auth's own sign-up can't share a transaction with the link that allows it. */
export async function makeUser(
  queries: Queries,
  user: Omit<User, 'id'>,
  hash: string,
): Promise<string> {
  const { id } = await queries.user.create({ data: { ...user, id: randomId(ID_LENGTH) } });
  await storePassword(queries, id, hash);
  return id;
}
