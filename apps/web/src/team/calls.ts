import {
  QueryClient,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { AccountCalls } from '@vibe/accounts';
import { Refusal, type RefusalData } from '@vibe/core/internal';

type Path = keyof AccountCalls;
type Input<P extends Path> = AccountCalls[P]['input'];

/** What an operation answers. */
export type Output<P extends Path> = AccountCalls[P]['output'];

/** Whoever is signed in, with their boards. */
export type Me = Output<'team/whoami'>;

/** The page's cache. A server on this machine answers even when the browser thinks it is offline. */
export const answers = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** Calls an operation. Throws its refusal, or another error if no envelope came. */
export async function call<P extends Path>(path: P, input: Input<P>): Promise<Output<P>> {
  const response = await fetch(`/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(input),
  });
  const envelope = (await response.json()) as Output<P> & { error?: RefusalData };
  if (envelope.error) throw Refusal.of(envelope.error);
  if (!response.ok) throw new Error(response.statusText);
  return envelope;
}

/** An operation's answer, which is asked for again after every action unless it is `fixed`. */
export function useApiQuery<P extends Path>(
  path: P,
  input: Input<P>,
  { fixed = false } = {},
): UseQueryResult<Output<P>> {
  return useQuery({
    queryKey: [path, input],
    queryFn: () => call(path, input),
    staleTime: fixed ? 'static' : 0,
  });
}

/** Whoever is signed in, or null. */
export function useMe(): UseQueryResult<Me | null> {
  return useQuery({
    queryKey: ['me'],
    queryFn: () =>
      call('team/whoami', {}).catch((error: unknown) => {
        if (error instanceof Refusal && error.code === 'E_NOT_AUTHENTICATED') return null;
        throw error;
      }),
  });
}

/** A mutation that refetches every query, and stays pending until the page shows the result. */
export function useAction<Variables = void, Result = unknown>(
  action: (variables: Variables) => Promise<Result>,
): UseMutationResult<Result, Error, Variables> {
  // A refusal too may mean that the page is out of date, or that its session has ended.
  return useMutation({ mutationFn: action, onSettled: () => answers.invalidateQueries() });
}
