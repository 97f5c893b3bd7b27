import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import { SELF_REFRESHING } from '../api/refresh.ts';

/** The text of one version of a document. New content is a new `file`, so it is fetched only once. */
export function useText(id: string, file: string): UseQueryResult<string> {
  return useQuery({
    queryKey: ['document', id, file],
    queryFn: async () => (await api.runs.document.query({ id, file })).text,
    meta: SELF_REFRESHING,
    staleTime: 'static',
  });
}
