// The asker's side of the queue: adding a job once, and coming back for its answer.
import { isRunJob, type JobName } from '@vibe/board/internal';
import type { Queries } from '@vibe/store-sql';
import { announceAside, type TeamRequest } from '../request.ts';
import { addJob, awaitQueue, type Ending } from './jobs.ts';

/** An answer that nobody has come back for by now is out of date. */
const FRESH_MS = 2 * 60 * 1000;

/** A job that someone asks for. */
export interface Wanted {
  operation: JobName;
  input: object;
  task: string | null;
  /** Refuses it, if it could only fail. It is not asked of one that is in the queue already. */
  vet?: () => Promise<unknown>;
}

/** Queues a job, unless its asker has the same one there already. */
export async function enqueue(
  visit: TeamRequest,
  { operation, input, task, vet }: Wanted,
): Promise<{ id: string; isNew: boolean }> {
  const [board, { name: by, agent }] = [visit.visitor.board.id, visit.author];
  const same = { board, operation, input: JSON.stringify(input), by };
  // Nobody comes back for a run's answer, so asking again after it has begun is asking for another.
  const recent = isRunJob(operation) ? [] : [{ endedAt: { gt: new Date(Date.now() - FRESH_MS) } }];
  const find = async (queries: Queries) => {
    const known = await queries.job.findFirst({
      where: { ...same, OR: [{ endedAt: null }, ...recent] },
    });
    return known && { id: known.id, isNew: false };
  };
  const known = await visit.store.read(({ queries }) => find(queries));
  if (known) return known;
  await vet?.();
  return visit.store.write(async (writer) => {
    const meanwhile = await find(writer.queries);
    if (meanwhile) return meanwhile;
    await writer.queries.job.deleteMany({ where: same });
    return { id: (await addJob(writer, { ...same, task, agent })).id, isNew: true };
  });
}

/** Waits for a job's end, and takes it off the queue. Null if it has not ended in time. */
export async function collect(
  visit: TeamRequest,
  id: string,
  waitMs: number,
): Promise<Ending | 'cancelled' | null> {
  const ending = await awaitQueue(visit, waitMs, async () => {
    const job = await visit.store.read(({ queries }) => queries.job.findUnique({ where: { id } }));
    return job ? job.result : 'cancelled';
  });
  if (ending === null || ending === 'cancelled') return ending;
  await visit.store.write(({ queries }) => queries.job.deleteMany({ where: { id } }));
  announceAside(visit);
  return JSON.parse(ending) as Ending;
}
