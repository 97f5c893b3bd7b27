// What only a team's board shows. A local board fetches none of its code.
import type { Card } from '@vibe/api';
import type { ComponentType, ReactNode } from 'react';
import { deferred } from '../app/deferred.tsx';
import { useTeam, type Team } from './team.ts';

/** What each of these parts is given. */
export interface TeamProps {
  team: Team;
}

/** What the parts that show one task's jobs are given. */
export interface JobTaskProps {
  task: Pick<Card, 'id' | 'status' | 'acceptance'>;
}

function part<Props extends object>(
  load: () => Promise<ComponentType<Props & TeamProps>>,
): (props: Props) => ReactNode {
  const Part = deferred(load, () => null);
  return function TeamPart(props) {
    const team = useTeam();
    return team && <Part {...props} team={team} />;
  };
}

/** The way to the reader's other boards. */
export const BoardSwitcher = part<object>(async () => (await import('./menus.tsx')).BoardSwitcher);

/** Who is signed in, and the way to the team's pages. */
export const AccountMenu = part<object>(async () => (await import('./menus.tsx')).AccountMenu);

/** How the workers and the queue stand, in a few words. */
export const QueueButton = part<object>(async () => (await import('./queue.tsx')).QueueButton);

/** Says so when the queue is stuck, or the reader's request has failed. */
export const QueueBanners = part<object>(async () => (await import('./queue.tsx')).QueueBanners);

/** What is queued for a card's task. */
export const JobChips = part<JobTaskProps>(async () => (await import('./job-rows.tsx')).JobChips);

/** The same in full, each with the way to cancel it. */
export const TaskJobs = part<JobTaskProps>(async () => (await import('./job-rows.tsx')).TaskJobs);
