// A queued accept is for one hand-in, and is dropped when that hand-in leaves review.
import { reviewIdOf, type Task } from '@vibe/core/internal';
import type { SqlWriter } from '@vibe/store-sql';
import { dropJob, type JobRow } from './jobs.ts';

function isForCurrentReview({ input, queuedAt }: JobRow, task: Task): boolean {
  const { reviewId } = JSON.parse(input) as { reviewId?: string };
  if (task.status !== 'review') return false;
  // An accept that names no hand-in is for the work that was in review when it was queued.
  return reviewId ? reviewId === reviewIdOf(task) : new Date(task.movedAt) <= queuedAt;
}

/** Drops the waiting accepts of tasks that have been sent back, or handed in again, since. */
export async function dropOutdatedAccepts(writer: SqlWriter): Promise<void> {
  const { queries, board } = writer;
  const waiting = await queries.job.findMany({
    where: { board, operation: 'acceptTask', endedAt: null, worker: null },
  });
  const tasks = await writer.tasks(waiting.flatMap(({ task }) => task ?? []));
  for (const job of waiting) {
    const task = tasks.get(job.task ?? '');
    // The worker of an accept that has succeeded may have died before it could say so.
    if (
      task &&
      !task.deleted &&
      (isForCurrentReview(job, task) || task.acceptance?.state === 'accepted')
    )
      continue;
    await dropJob(writer, job);
    await queries.job.delete({ where: { id: job.id } });
  }
}
