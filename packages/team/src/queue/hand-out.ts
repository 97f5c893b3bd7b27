// A worker's heartbeat, and the next job for it.
import { dueAt, Refusal } from '@vibe/core/internal';
import type { SqlView, SqlWriter } from '@vibe/store-sql';
import { pageTopicOf, type TeamRequest } from '../request.ts';
import { dropOutdatedAccepts } from './accepts.ts';
import {
  awaitQueue,
  isRun,
  jobOf,
  pushJob,
  queueFor,
  type JobRow,
  type QueuedJob,
  type WorkerCapabilities,
} from './jobs.ts';
import { isOrphan, queueOrphan, workerRuns } from './run-owners.ts';
import { owesRound, queueOwedRound, scheduleOf } from './schedule.ts';

/** A worker that misses this many calls is taken to be gone. */
const MAX_MISSED_BEATS = 3;

/** What a worker says of itself in each call. */
export interface Heartbeat {
  worker: string;
  host: string;
  parallel: number;
  /** The ids of the jobs that the worker is doing. */
  doing: string[];
  takesRuns: boolean;
  offer?: WorkerCapabilities;
}

/** Notes that a worker is alive. */
export function beat(
  { store, caller, beatMs }: TeamRequest,
  { worker: id, host, parallel, offer }: Heartbeat,
): Promise<void> {
  return store.write(async (writer) => {
    const { queries, board } = writer;
    const owner = caller.name;
    const now = Date.now();
    const where = { board_id: { board, id } };
    const known = await queries.worker.findUnique({ where });
    if (known && known.owner !== owner)
      throw new Refusal(
        'E_FORBIDDEN',
        'That worker belongs to another token.',
        'Start one with vibe worker.',
      );
    const until = new Date(now + MAX_MISSED_BEATS * beatMs);
    const gap = known ? until.getTime() - known.until.getTime() : Infinity;
    const update = { until, since: known && gap < 1.5 * beatMs ? known.since : new Date(now) };
    await queries.worker.upsert({
      where,
      create: { board, id, owner, host, parallel, ...update },
      update,
    });
    if (offer) await writer.putNote('offer', '', offer);
    if (gap >= MAX_MISSED_BEATS * beatMs || offer) writer.topics.add(pageTopicOf(board));
  });
}

/**
 * The waiting and stranded jobs as one worker sees them. Null if the worker left while this call
 * was waiting.
 */
async function readQueueState(
  { queries, board }: SqlView,
  { worker, doing }: Heartbeat,
  beatMs: number,
) {
  const workers = await queries.worker.findMany({ where: { board } });
  const now = Date.now();
  const thisWorker = workers.find(({ id }) => id === worker);
  if (!thisWorker) return null;
  // After an outage every worker is late. So only a worker that has been connected that long may judge
  // another gone.
  const mayJudge = thisWorker.since.getTime() <= now - MAX_MISSED_BEATS * beatMs;
  const isGone = (id: string): boolean =>
    !workers.some(
      (other) =>
        other.id === id && (other === thisWorker || !mayJudge || other.until.getTime() > now),
    );
  const open = await queries.job.findMany({
    where: { board, endedAt: null },
    orderBy: { queuedAt: 'asc' },
  });
  // A job that was given to this worker, but that it doesn't report, never reached it.
  const isStranded = ({ id, worker: holder }: JobRow): boolean =>
    holder !== null && (holder === worker ? !doing.includes(id) : isGone(holder));
  return {
    isGone,
    waiting: open.filter((job) => job.worker === null),
    stranded: open.filter(isStranded),
  };
}

/** Whether `handOut` has anything to do. Most calls have not, and are spared the board's lock. */
async function hasWork(view: SqlView, heartbeat: Heartbeat, beatMs: number): Promise<boolean> {
  const state = await readQueueState(view, heartbeat, beatMs);
  if (!state) return false;
  const { takesRuns } = heartbeat;
  if (state.stranded.length > 0 || state.waiting.some((job) => takesRuns || !isRun(job)))
    return true;
  if (await owesRound(view)) return true;
  return (
    takesRuns && (await workerRuns(view)).some((held) => !held.run || isOrphan(held, state.isGone))
  );
}

async function handOut(
  writer: SqlWriter,
  heartbeat: Heartbeat,
  beatMs: number,
): Promise<QueuedJob | null> {
  const { queries, board, database } = writer;
  const { worker, takesRuns } = heartbeat;
  const state = await readQueueState(writer, heartbeat, beatMs);
  if (!state) return null;
  for (const { id } of state.stranded)
    await pushJob(writer, await queries.job.update({ where: { id }, data: { worker: null } }), {
      first: true,
    });
  await dropOutdatedAccepts(writer);
  await queueOwedRound(writer);
  let id = await database.queue.take(queries, queueFor(board, false));
  if (id === undefined && takesRuns) {
    await queueOrphan(writer, worker, state.isGone);
    id = await database.queue.take(queries, queueFor(board, true));
  }
  if (id === undefined) return null;
  writer.topics.add(pageTopicOf(board));
  return jobOf(await queries.job.update({ where: { id }, data: { worker } }));
}

/** Waits for a job that this worker can do, for at most one heartbeat, and gives it to the worker. */
export async function awaitJob(
  request: TeamRequest,
  heartbeat: Heartbeat,
  waitMs: number,
): Promise<QueuedJob | null> {
  const { store, beatMs } = request;
  const untilDue = (dueAt(await store.read(scheduleOf)) ?? 0) - Date.now();
  return awaitQueue(
    request,
    Math.min(waitMs, beatMs, untilDue > 0 ? untilDue : Infinity),
    async () =>
      (await store.read((view) => hasWork(view, heartbeat, beatMs)))
        ? store.write((writer) => handOut(writer, heartbeat, beatMs))
        : null,
  );
}
