import { once } from '@vibe/core/internal';
import type { Database } from '@vibe/store-sql';
import { makeAuth } from './auth.ts';
import type { Authorizer } from './authorizer.ts';
import { Callers } from './callers.ts';
import type { Context } from './context.ts';
import { handle } from './handle.ts';
import { makeLink } from './links.ts';
import { makeAuthorizer } from './make-authorizer.ts';
import { makeProviderAuth } from './provider-auth.ts';
import { listProviders, readProviders } from './providers.ts';
import { recordStart } from './server-values.ts';
import { hasAdmin } from './users.ts';

/** A team server's people, boards, roles and tokens. */
export interface Accounts extends Authorizer {
  /** Answers /api/auth/* and /api/team/*. Throws a Refusal, which the server turns into the envelope. */
  handle(request: Request, clientIp: string): Promise<Response>;
  /** While the server has no admin: a one-time link that makes the first. A new one voids those over a minute old. */
  setupLink(): Promise<string | null>;
}

/** Opens the accounts in a server's database. `env` may set up providers. */
export async function openAccounts(
  database: Database,
  options: { publicUrl: string; env: NodeJS.ProcessEnv },
): Promise<Accounts> {
  const settings = readProviders(options.env);
  const publicUrl = new URL(options.publicUrl).origin;
  const base = { database, publicUrl, secret: await recordStart(database, publicUrl) };
  const auth = makeAuth(base);
  await auth.$context;
  const context: Context = {
    database,
    publicUrl,
    auth,
    providerAuth: once(() => makeProviderAuth(base, settings)),
    providers: listProviders(settings),
    callers: new Callers(database, auth),
  };
  return {
    ...makeAuthorizer(context),
    handle: (request, clientIp) => handle(context, request, clientIp),
    setupLink: () =>
      database.write(0, async (queries) =>
        (await hasAdmin(queries)) ? null : makeLink(queries, publicUrl, { kind: 'setup' }),
      ),
  };
}
