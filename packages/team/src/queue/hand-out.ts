// A worker's heartbeat, and the next job for it.
import { dueAt, Refusal } from '@vibe/core/internal';
import type { SqlView, SqlWriter } from '@vibe/store-sql';
import { asideOf, type TeamRequest } from '../request.ts';
import { dropOutdatedAccepts } from './accepts.ts';
import { carriedRuns, isOrphan, queueOrphan } from './carriers.ts';
import {
  awaitQueue,
  isRun,
  jobOf,
  offerJob,
  queueFor,
  type Offer,
  type QueuedJob,
  type Row,
} from './jobs.ts';
import { owesRound, queueOwedRound, scheduleOf } from './schedule.ts';

/** A worker that misses this many calls is taken to be gone. */
const BEATS = 3;

/** What a worker says of itself in each call. */
export interface Heartbeat {
  worker: string;
  host: string;
  parallel: number;
  /** The jobs that it has. */
  doing: string[];
  takesRuns: boolean;
  offer?: Offer;
}

/** Notes that a worker is alive. */
export function beat(
  { store, visitor, beatMs }: TeamRequest,
  { worker: id, host, parallel, offer }: Heartbeat,
): Promise<void> {
  return store.write(async (writer) => {
    const [{ queries, board }, owner, now] = [writer, visitor.name, Date.now()];
    const where = { board_id: { board, id } };
    const known = await queries.worker.findUnique({ where });
    if (known && known.owner !== owner)
      throw new Refusal(
        'E_FORBIDDEN',
        "That worker is another token's.",
        'Start one with vibe worker.',
      );
    const until = new Date(now + BEATS * beatMs);
    const gap = known ? until.getTime() - known.until.getTime() : Infinity;
    const update = { until, since: known && gap < 1.5 * beatMs ? known.since : new Date(now) };
    await queries.worker.upsert({
      where,
      create: { board, id, owner, host, parallel, ...update },
      update,
    });
    if (offer) await writer.putNote('offer', '', offer);
    if (gap >= BEATS * beatMs || offer) writer.news.add(asideOf(board));
  });
}

/** How the queue stands for one worker. Null if it has said goodbye, and this call was left waiting. */
async function survey({ queries, board }: SqlView, { worker, doing }: Heartbeat, beatMs: number) {
  const [workers, now] = [await queries.worker.findMany({ where: { board } }), Date.now()];
  const own = workers.find(({ id }) => id === worker);
  if (!own) return null;
  // After an outage all are late. So only one that has got through for that long may find another gone.
  const mayJudge = own.since.getTime() <= now - BEATS * beatMs;
  const isGone = (id: string): boolean =>
    !workers.some(
      (one) => one.id === id && (one === own || !mayJudge || one.until.getTime() > now),
    );
  const open = await queries.job.findMany({
    where: { board, endedAt: null },
    orderBy: { queuedAt: 'asc' },
  });
  // One that this worker was given and does not have never reached it.
  const isStranded = ({ id, worker: holder }: Row): boolean =>
    holder !== null && (holder === worker ? !doing.includes(id) : isGone(holder));
  return {
    isGone,
    waiting: open.filter((job) => job.worker === null),
    stranded: open.filter(isStranded),
  };
}

/** Whether `handOut` has anything to do. Most calls have not, and are spared the board's lock. */
async function hasWork(view: SqlView, heartbeat: Heartbeat, beatMs: number): Promise<boolean> {
  const found = await survey(view, heartbeat, beatMs);
  if (!found) return false;
  const { takesRuns } = heartbeat;
  if (found.stranded.length > 0 || found.waiting.some((job) => takesRuns || !isRun(job)))
    return true;
  if (await owesRound(view)) return true;
  return (
    takesRuns && (await carriedRuns(view)).some((one) => !one.run || isOrphan(one, found.isGone))
  );
}

async function handOut(
  writer: SqlWriter,
  heartbeat: Heartbeat,
  beatMs: number,
): Promise<QueuedJob | null> {
  const [{ queries, board, database }, { worker, takesRuns }] = [writer, heartbeat];
  const found = await survey(writer, heartbeat, beatMs);
  if (!found) return null;
  for (const { id } of found.stranded)
    await offerJob(writer, await queries.job.update({ where: { id }, data: { worker: null } }), {
      first: true,
    });
  await dropOutdatedAccepts(writer);
  await queueOwedRound(writer);
  let id = await database.queue.take(queries, queueFor(board, false));
  if (id === undefined && takesRuns) {
    await queueOrphan(writer, worker, found.isGone);
    id = await database.queue.take(queries, queueFor(board, true));
  }
  if (id === undefined) return null;
  writer.news.add(asideOf(board));
  return jobOf(await queries.job.update({ where: { id }, data: { worker } }));
}

/** Waits for a job that this worker can do, for at most one heartbeat, and gives it to the worker. */
export async function awaitJob(
  visit: TeamRequest,
  heartbeat: Heartbeat,
  waitMs: number,
): Promise<QueuedJob | null> {
  const { store, beatMs } = visit;
  const untilDue = (dueAt(await store.read(scheduleOf)) ?? 0) - Date.now();
  return awaitQueue(visit, Math.min(waitMs, beatMs, untilDue > 0 ? untilDue : Infinity), async () =>
    (await store.read((view) => hasWork(view, heartbeat, beatMs)))
      ? store.write((writer) => handOut(writer, heartbeat, beatMs))
      : null,
  );
}
