// The queue of what a board wants done in a clone, and the workers that take from it.
import {
  isRunJob,
  pollUntil,
  randomId,
  type JobName,
  type OutputOf,
  type Success,
} from '@vibe/board/internal';
import type { RefusalData } from '@vibe/core/internal';
import type { Queries, SqlView, SqlWriter, Turn } from '@vibe/store-sql';
import { asideOf, type TeamRequest, type TeamCaller } from '../request.ts';

/** How a job ended. */
export type Ending = Success<object> | { ok: false; error: RefusalData };

/** A job, as a worker and the board's page are told of it. */
export interface QueuedJob {
  id: string;
  operation: JobName;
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
    operation: operation as JobName,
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
export const isRun = ({ operation }: { operation: string }): boolean => isRunJob(operation);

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
  { name: owner, facts }: TeamCaller,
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
export function awaitQueue<T>(
  { database, visitor: { board, ended } }: TeamRequest,
  waitMs: number,
  look: () => Promise<T | null>,
): Promise<T | null> {
  return pollUntil((wake) => database.listen(asideOf(board.id), wake), ended, waitMs, look);
}
