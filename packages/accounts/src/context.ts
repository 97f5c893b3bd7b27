import type { Database, Queries } from '@vibe/store-sql';
import type { Auth } from 'better-auth';
import type { Callers } from './callers.ts';
import type { Provider } from './providers.ts';

/** The topic that is announced when someone may have lost a right. */
export const REVOKED = 'revoked';

/** The parts of one server's accounts. */
export interface Context {
  database: Database;
  /** The origin that people reach the server at. */
  publicUrl: string;
  auth: Auth;
  providerAuth: () => Auth;
  providers: Provider[];
  callers: Callers;
}

/**
 * Runs a write that may take a right from someone, and then announces `REVOKED` so that open
 * streams are authorized again.
 */
export async function writeAndAnnounceRevocation<T>(
  database: Database,
  body: (queries: Queries) => Promise<T>,
): Promise<T> {
  const result = await database.write(0, body);
  database.announce(REVOKED);
  return result;
}
