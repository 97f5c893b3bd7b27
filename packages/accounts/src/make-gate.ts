import { checkRank, parseOrigin, quote, rankOf, Refusal } from '@vibe/core/internal';
import { seatOn } from './boards.ts';
import { notSignedIn } from './callers.ts';
import { REVOKED, revoking, type Context } from './context.ts';
import type { Gate } from './gate.ts';
import { membersOf } from './members.ts';
import { hashOf, newSecret } from './secrets.ts';
import { listTokens, storeToken } from './tokens.ts';
import { userAt } from './users.ts';

/** What the boards' routes ask of the accounts. */
export function makeGate({ database, callers, publicUrl }: Context): Gate {
  const { client } = database;
  return {
    async admit(headers, slug) {
      const caller = await callers.identify(headers);
      if (!caller) throw notSignedIn(headers, publicUrl);
      const seat = await seatOn(database, caller, slug || undefined);
      const { agent, user } = caller;
      return { name: agent?.name ?? user.email, agent: agent !== undefined, ...seat };
    },

    async admitPage(origin, key) {
      const where = { hash: hashOf(key ?? ''), kind: 'page', name: origin };
      const found = await client.token.findUnique({ where });
      if (!found?.board) {
        const cause = `${quote(origin)} has no key to a board here.`;
        throw new Refusal('E_FORBIDDEN', cause, `Make one at ${publicUrl}/inject.`);
      }
      await callers.noteUse(found.id);
      const select = { id: true, slug: true };
      return client.board.findUniqueOrThrow({ where: { id: found.board }, select });
    },

    onRevoked: (callback) => database.listen(REVOKED, callback),

    async people(board) {
      const members = await membersOf(client, board);
      return members.map(({ email, name, role }) => ({ email, name, role }));
    },

    async listKeys({ board }) {
      const keys = await listTokens(client, { kind: 'page', board: board.id });
      return keys.map(({ id, name, createdAt }) => ({ id, origin: name, createdAt }));
    },

    async createKey({ name, agent, role, board }, typed) {
      checkRank(rankOf(role, agent), 'member');
      const [origin, key] = [parseOrigin(typed), newSecret()];
      const { id, createdAt } = await database.write(0, async (queries) => {
        const { id: userId } = await userAt(queries, name);
        const hash = hashOf(key);
        return storeToken(queries, { kind: 'page', hash, name: origin, userId, board: board.id });
      });
      return { id, origin, createdAt: createdAt.toISOString(), key };
    },

    async revokeKey({ name, agent, role, board }, id) {
      checkRank(rankOf(role, agent), 'member');
      await revoking(database, async ({ token }) => {
        const where = { id, kind: 'page', board: board.id };
        const key = await token.findUnique({ where, include: { user: true } });
        if (!key) {
          const cause = `There is no key ${quote(id)}.`;
          throw new Refusal('E_NOT_FOUND', cause, 'The keys are listed at /inject.');
        }
        if (key.user.email !== name) checkRank(role, 'admin');
        await token.delete({ where });
      });
    },
  };
}
