import type { AccountCalls } from '@vibe/accounts';
import { Refusal, type RefusalData } from '@vibe/core/internal';
import type { TeamInput, TeamOperationName, TeamOutput } from '@vibe/team';
import { fetchSignedIn, onBoard } from './board.ts';
import { NoResponseError } from './failure.ts';

async function post<Output>(path: string, body: object): Promise<Output> {
  const envelope = await fetchSignedIn(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
    .then((response) => response.json() as Promise<Output & { error?: RefusalData }>)
    .catch((cause: unknown) => {
      // A response that is not JSON comes from a proxy, and means that the server is down.
      throw new NoResponseError(path, { cause });
    });
  if (envelope.error) throw Refusal.of(envelope.error);
  return envelope;
}

/** Calls an operation that only a team's board has. */
export function callTeam<Name extends TeamOperationName>(
  name: Name,
  input: TeamInput<Name>,
): Promise<TeamOutput<Name>> {
  return post(onBoard(`/api/call/${name}`), { input });
}

/** Asks about, or ends, the session of whoever is signed in. */
export function callAccount<Path extends 'team/whoami' | 'auth/sign-out'>(
  path: Path,
): Promise<AccountCalls[Path]['output']> {
  return post(`/api/${path}`, {});
}
