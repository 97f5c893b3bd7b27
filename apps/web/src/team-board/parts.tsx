// What only a team's board shows. A local board fetches none of its code.
import type { Card } from '@vibe/api';
import type { ComponentType, ReactNode } from 'react';
import { deferred } from '../app/deferred.tsx';
import { useTeam, type Team } from './team.ts';

/** The props of every component that only a team's board shows. */
export interface TeamProps {
  team: Team;
}

/** The props of the components that show one task's jobs. */
export interface JobTaskProps {
  task: Pick<Card, 'id' | 'status' | 'acceptance'>;
}

function lazyTeamComponent<Props extends object>(
  load: () => Promise<ComponentType<Props & TeamProps>>,
): (props: Props) => ReactNode {
  const Part = deferred(load, () => null);
  return function TeamPart(props) {
    const team = useTeam();
    return team && <Part {...props} team={team} />;
  };
}

/** The way to the reader's other boards. */
export const BoardSwitcher = lazyTeamComponent<object>(
  async () => (await import('./menus.tsx')).BoardSwitcher,
);

/** Who is signed in, and the way to the team's pages. */
export const AccountMenu = lazyTeamComponent<object>(
  async () => (await import('./menus.tsx')).AccountMenu,
);

/** The button that counts the workers and the queued jobs. */
export const QueueButton = lazyTeamComponent<object>(
  async () => (await import('./queue.tsx')).QueueButton,
);

/** Says so when the queue is stuck, or the reader's request has failed. */
export const QueueBanners = lazyTeamComponent<object>(
  async () => (await import('./queue.tsx')).QueueBanners,
);

/** What is queued for a card's task. */
export const JobChips = lazyTeamComponent<JobTaskProps>(
  async () => (await import('./job-rows.tsx')).JobChips,
);

/** A task's jobs in full, each with a button to cancel it. */
export const TaskJobs = lazyTeamComponent<JobTaskProps>(
  async () => (await import('./job-rows.tsx')).TaskJobs,
);
