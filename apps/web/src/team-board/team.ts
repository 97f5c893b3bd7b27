import type { TeamOutput } from '@vibe/team';
import { createContext, use } from 'react';
import { queryClient } from '../api/client.ts';

/** A team's board beyond its tasks: its people, the reader's access level, its workers and its queue. */
export type Team = TeamOutput<'getTeam'>;

/** The query key under which the team is cached. */
export const TEAM_KEY = ['team'];

/** Holds the team for everything that shows once it has loaded. A local board has none. */
export const TeamContext = createContext<Team | undefined>(undefined);

/** The team, rendering again when it changes. */
export function useTeam(): Team | undefined {
  return use(TeamContext);
}

/** The team as it last was, outside React. */
export function currentTeam(): Team | undefined {
  return queryClient.getQueryData(TEAM_KEY);
}
