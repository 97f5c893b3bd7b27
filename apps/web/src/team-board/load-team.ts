import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { BOARD } from '../api/board.ts';
import { trpc } from '../api/client.ts';
import { refusalOf } from '../api/failure.ts';
import type { Project } from '../api/project.ts';
import { POLL_EACH_MINUTE } from '../api/refresh.ts';
import { callTeam } from '../api/team-calls.ts';
import { useMentions } from '../inbox/load-mentions.ts';
import { TEAM_KEY, type Team } from './team.ts';

// Polled, because a worker that dies sends no event.
const POLL_MS = 10_000;

/** The project and its team, as the signed-in reader sees them. */
export interface ProjectWithTeam {
  /** On a team's board, undefined until the team has loaded, as the reader's access level decides what is offered. */
  project: Project | undefined;
  team: Team | undefined;
  error: Error | null;
  /** Whether the reader has been taken off the board since the page was opened. */
  removed: boolean;
}

/** Adds the team to a project that has one, and makes the inbox's count the reader's own. */
export function useProjectWithTeam(shared: Project | undefined): ProjectWithTeam {
  // The URL names a team's board before the project has loaded, so both are fetched at once.
  const enabled = shared?.team ?? BOARD !== undefined;
  const { data: team, error } = useQuery({
    queryKey: TEAM_KEY,
    queryFn: () => callTeam('getTeam', {}),
    refetchInterval: POLL_MS,
    enabled,
  });
  const own = useQuery(
    trpc.inbox.get.queryOptions({ mine: true, limit: 1 }, { ...POLL_EACH_MINUTE, enabled }),
  );
  const inbox = (own.data?.total ?? 0) + (useMentions(enabled)?.length ?? 0);
  const people = team?.people;
  const project = useMemo(() => {
    if (!shared?.team) return shared;
    if (!people) return undefined;
    const users = [...new Set([...people.map(({ email }) => email), ...shared.users])];
    return { ...shared, inbox, users };
  }, [shared, people, inbox]);
  const removed = team !== undefined && refusalOf(error)?.code === 'E_FORBIDDEN';
  return { project, team, error: enabled ? error : null, removed };
}
