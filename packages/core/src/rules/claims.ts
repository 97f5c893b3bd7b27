import type { Move } from '../events/event.ts';
import { compareText } from '../events/lines.ts';
import type { Claim, Task } from '../task/task.ts';
import { isClosed, PRIORITIES } from '../task/vocabulary.ts';
import { ownerOf } from '../team/roles.ts';
import { isUnfinished } from '../workflow/engine/run.ts';
import { sameName } from './names.ts';

/** A claim with no write from its holder for this long has gone quiet. */
export const QUIET_AFTER_MS = 30 * 60 * 1000;

/** Whether the claim's lease has run out. */
export function hasLapsed(claim: Claim, now: number): boolean {
  return claim.expiresAt !== null && Date.parse(claim.expiresAt) <= now;
}

/** When a claim goes quiet unless its holder writes. A person's never does, but by its lease. */
export function quietAt({ agent, activeAt, expiresAt }: Claim): number {
  const idleAt = agent ? Date.parse(activeAt) + QUIET_AFTER_MS + 1 : Infinity;
  return Math.min(idleAt, expiresAt ? Date.parse(expiresAt) : Infinity);
}

/** Whether a person should look at why the claim's holder is silent. */
export function isQuiet(claim: Claim, now: number): boolean {
  return quietAt(claim) <= now;
}

/** The move that renews a claim for its holder, with the same lease and worktree. */
export function renewClaimMove({ by, agent, worktree, expiresAt, activeAt }: Claim): Move {
  const leaseMs = expiresAt ? Date.parse(expiresAt) - Date.parse(activeAt) : undefined;
  const claim = { by, agent, leaseMs, worktree: worktree ?? undefined };
  return { from: 'in-progress', to: 'in-progress', claim, takenFrom: by };
}

/** The tasks that decide whether a task is ready. Deleted and unknown ones are left out. */
export interface Family {
  blockers: readonly Pick<Task, 'status'>[];
  children: readonly Pick<Task, 'status' | 'partOf' | 'archived'>[];
  ancestors: readonly Pick<Task, 'status'>[];
}

/** Whether a task also waits for its ancestors' blockers, as it did in the tool that it came from. */
export function inheritsBlockers({ source }: Pick<Task, 'source'>): boolean {
  return source?.format === 'taskmaster' || source?.format === 'beads';
}

/** Whether `name` may take this task as the next one. */
export function isReady(
  task: Pick<Task, 'status' | 'archived' | 'claim' | 'assignee' | 'run' | 'partOf'>,
  { blockers, children, ancestors }: Family,
  name: string,
  now: number,
): boolean {
  return (
    (task.status === 'todo' || (task.claim !== null && hasLapsed(task.claim, now))) &&
    !isUnfinished(task.run) &&
    !task.partOf &&
    !task.archived &&
    blockers.every(({ status }) => isClosed(status)) &&
    children.every(({ status, partOf, archived }) => partOf || archived || isClosed(status)) &&
    ancestors.every(({ status }) => status !== 'backlog' && !isClosed(status)) &&
    (task.assignee === null ||
      [name, ownerOf(name)].some((candidate) => sameName(task.assignee ?? '', candidate)))
  );
}

type Sortable = Pick<Task, 'id' | 'sortKey' | 'createdAt'>;

/** The order on the board, top first. */
export function compareBoardOrder(a: Sortable, b: Sortable): number {
  return (
    compareText(a.sortKey, b.sortKey) ||
    compareText(a.createdAt, b.createdAt) ||
    compareText(a.id, b.id)
  );
}

/** The order in which ready tasks are claimed: by priority, then by place, then by age. */
export function compareClaimOrder(
  a: Sortable & Pick<Task, 'priority'>,
  b: Sortable & Pick<Task, 'priority'>,
): number {
  return PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) || compareBoardOrder(a, b);
}
