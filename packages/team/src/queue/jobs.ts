// The queue of what a board wants done in a clone, and the workers that take from it.
import { keepLooking, randomId, type OutputOf, type Success } from '@vibe/board';
import type { RefusalData } from '@vibe/core';
import type { Queries, SqlView, SqlWriter, Turn } from '@vibe/store-sql';
import { announceAside, asideOf, type Visit, type Visitor } from '../visit.ts';

/** An answer that nobody has come back for by now is out of date. */
const FRESH_MS = 2 * 60 * 1000;

/** What a worker can be asked to do. */
export const QUEUED = [
  'startRun',
  'resumeRun',
  'updateBranch',
  'runRound',
  'acceptTask',
  'runChecks',
  'verifyTask',
] as const;
export type Queued = (typeof QUEUED)[number];

/** Those that keep an agent busy, and so wait for a worker that has room. */
export const RUNS: readonly Queued[] = ['startRun', 'resumeRun', 'updateBranch', 'runRound'];

/** How a job ended. */
export type Ending = Success<object> | { ok: false; error: RefusalData };

/** A job, as a worker and the board's page are told of it. */
export interface QueuedJob {
  id: string;
  operation: Queued;
  input: Record<string, unknown>;
  task: string | null;
  by: string;
  agent: boolean;
  queuedAt: string;
  /** The id of the worker that has it. */
  worker: string | null;
  /** Why it failed, if it has, with nobody waiting to be told. */
  error: RefusalData | null;
}

/** A worker that is connected. */
export interface WorkerListing {
  id: string;
  owner: string;
  host: string;
  /** How many runs it takes at once. */
  parallel: number;
}

/** The workflows and agents that a worker's clone has. */
export type Offer = Pick<OutputOf<'listWorkflows'>, 'workflows' | 'agents'>;

/** A job as it is stored. Whose turn it is, the database's queue says. */
export type Row = NonNullable<Awaited<ReturnType<Queries['job']['findFirst']>>>;

/** A stored job, as it is told of. */
export function jobOf({
  id,
  operation,
  input,
  task,
  by,
  agent,
  queuedAt,
  worker,
  result,
}: Row): QueuedJob {
  const ending = result === null ? null : (JSON.parse(result) as Ending);
  return {
    id,
    operation: operation as Queued,
    input: JSON.parse(input) as QueuedJob['input'],
    task,
    by,
    agent,
    queuedAt: queuedAt.toISOString(),
    worker,
    error: ending && !ending.ok ? ending.error : null,
  };
}

/** Whether a job keeps an agent busy. */
export const isRun = ({ operation }: { operation: string }): boolean =>
  RUNS.some((name) => name === operation);

/** A board has two queues, so that a worker with no room for a run can still merge. */
export const queueFor = (board: number, runs: boolean): string =>
  `${runs ? 'runs' : 'chores'}-${board}`;

/** Puts a job in its queue, for the first time or again. */
export async function offerJob(
  { database, queries, board, news }: SqlWriter,
  job: Row,
  turn?: Turn,
): Promise<void> {
  await database.queue.send(queries, queueFor(board, isRun(job)), job.id, turn);
  news.add(asideOf(board));
}

/** Stores a new job, and queues it. */
export async function addJob(
  writer: SqlWriter,
  wanted: Pick<Row, 'operation' | 'input' | 'task' | 'by' | 'agent'>,
  turn?: Turn,
): Promise<Row> {
  const data = { ...wanted, id: randomId(12), board: writer.board, queuedAt: new Date() };
  const job = await writer.queries.job.create({ data });
  await offerJob(writer, job, turn);
  return job;
}

/** Takes a job out of its queue. Its row stays. */
export async function dropJob(
  { database, queries, board, news }: SqlWriter,
  job: Pick<Row, 'id' | 'operation'>,
): Promise<void> {
  await database.queue.drop(queries, queueFor(board, isRun(job)), job.id);
  news.add(asideOf(board));
}

/** The job of this id, if the caller is the worker that has it. */
export async function heldJob(
  { queries, board }: SqlView,
  id: string,
  { name: owner, facts }: Visitor,
): Promise<QueuedJob | null> {
  const job = await queries.job.findFirst({ where: { id, board, endedAt: null } });
  const holds =
    job?.worker &&
    job.worker === facts?.worker &&
    (await queries.worker.count({ where: { board, id: job.worker, owner } }));
  return job && holds ? jobOf(job) : null;
}

/** The workers of a board that are connected. */
export function workersOf(queries: Queries, board: number): Promise<WorkerListing[]> {
  return queries.worker.findMany({
    where: { board, until: { gt: new Date() } },
    select: { id: true, owner: true, host: true, parallel: true },
    orderBy: { id: 'asc' },
  });
}

/** Looks whenever the queue may have changed, until `look` finds something or the time is up. */
export async function awaitQueue<T>(
  visit: Visit,
  waitMs: number,
  look: () => Promise<T | null>,
): Promise<T | null> {
  const [{ board, ended }, deadline] = [visit.visitor, Date.now() + waitMs];
  let found: T | null = null;
  await keepLooking([(wake) => visit.database.listen(asideOf(board.id), wake)], ended, async () => {
    found = await look();
    return found !== null || Date.now() >= deadline ? null : deadline - Date.now();
  });
  return found;
}

/** A job that someone asks for. */
export interface Wanted {
  operation: Queued;
  input: object;
  task: string | null;
  /** Refuses it, if it could only fail. It is not asked of one that is in the queue already. */
  vet?: () => Promise<unknown>;
}

/** Queues a job, unless its asker has the same one there already. */
export async function enqueue(
  visit: Visit,
  { operation, input, task, vet }: Wanted,
): Promise<{ id: string; isNew: boolean }> {
  const [board, { name: by, agent }] = [visit.visitor.board.id, visit.author];
  const same = { board, operation, input: JSON.stringify(input), by };
  // Nobody comes back for a run's answer, so asking again after it has begun is asking for another.
  const recent = RUNS.includes(operation)
    ? []
    : [{ endedAt: { gt: new Date(Date.now() - FRESH_MS) } }];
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
  visit: Visit,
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
