import { COLUMNS, type Status } from '../task/vocabulary.ts';

/** The name of a status machine. */
export type Flow = 'open' | 'strict';

/**
 * The direct moves of each status machine. Asking, answering, discarding and restoring are commands
 * of their own, and the same in both.
 */
export const FLOWS: Record<Flow, Record<Status, readonly Status[]>> = {
  open: {
    backlog: COLUMNS,
    todo: COLUMNS,
    'in-progress': COLUMNS,
    waiting: [],
    review: COLUMNS,
    done: COLUMNS,
    discarded: [],
  },
  strict: {
    backlog: ['todo'],
    todo: ['in-progress', 'backlog'],
    'in-progress': ['review', 'todo'],
    waiting: [],
    review: ['done', 'todo'],
    done: [],
    discarded: [],
  },
};

/** The statuses that a new task may have. */
export const FIRST_STATUSES: Record<Flow, readonly Status[]> = {
  open: COLUMNS,
  strict: ['backlog', 'todo'],
};

/** Whether the status machine has this move. */
export function canMove(flow: Flow, from: Status, to: Status): boolean {
  return FLOWS[flow][from].includes(to);
}

/** Whether this move must come with a comment that says what to change. */
export function needsFeedback(flow: Flow, from: Status, to: Status): boolean {
  return flow === 'strict' && from === 'review' && to === 'todo';
}

/** Whether a task in this status is archived, and so read-only. */
export function archives(flow: Flow, status: Status): boolean {
  return status === 'discarded' || (flow === 'strict' && status === 'done');
}

/** Whether a task in this status can never be brought back. */
export function isFinal(flow: Flow, status: Status): boolean {
  return status === 'done' && archives(flow, status);
}
