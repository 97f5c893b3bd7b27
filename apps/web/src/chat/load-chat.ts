import { useQuery } from '@tanstack/react-query';
import type { OutputOf } from '@vibe/api';
import { trpc } from '../api/client.ts';

const POLL_MS = 4000;

/**
 * The status of the chat channels. A send causes no live update, so it polls while there are any.
 */
export function useChat(): OutputOf<'getChat'> | undefined {
  return useQuery(
    trpc.chat.get.queryOptions(
      {},
      {
        refetchInterval: ({ state }) => (state.data?.channels[0] ? POLL_MS : false),
        refetchOnWindowFocus: 'always',
      },
    ),
  ).data;
}
