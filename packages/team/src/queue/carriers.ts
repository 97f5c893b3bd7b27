// Where each run is carried, and which of them have lost their worker.
import type { TeamMode } from '@vibe/board/internal';
import { isUnfinished, needsCarrier, runName, type TaskState } from '@vibe/core/internal';
import type { SqlView, SqlWriter } from '@vibe/store-sql';
import { asideOf, type TeamCaller } from '../request.ts';
import { addJob, heldJob } from './jobs.ts';

/** A run that has lost this many workers may be what kills them, so it is left to a person. */
const MOST_DEATHS = 3;
const MOST_CARRIED = 10_000;

/** Who last began or resumed a run, in which clone, and as which worker if it is one. */
export interface Carrier {
  name: string;
  clone: string;
  worker?: string;
}

/** A run that a worker has, and that had not ended when it was last looked at. */
interface Carried {
  task: string;
  worker: string;
  /** Whether a round set it going, so that it needs its task's consent at each step. */
  scheduled: boolean;
  deaths: number;
}

/** The input of a job that takes a run over. With `deaths`, the run is only to be handed to a person. */
export interface Orphan {
  id: string;
  orphan: string;
  scheduled: boolean;
  deaths?: number;
}

type Held = Carried & { id: string; run: TaskState['run'] };

/** A visitor as a carrier. */
export const carrierAs = ({ name, facts }: TeamCaller): Carrier => ({
  name,
  clone: facts?.clone ?? '',
  worker: facts?.worker,
});

/** The carrier of the run that writes under this name. */
export const carrierOf = (view: SqlView, name: string): Promise<Carrier | undefined> =>
  view.note('carrier', name);

/** Whether two carriers are one. */
export const isSame = (one: Carrier | undefined, other: Carrier): boolean =>
  one?.name === other.name && one.clone === other.clone && one.worker === other.worker;

async function carry(
  writer: SqlWriter,
  visitor: TeamCaller,
  runId: string,
  task: string,
): Promise<void> {
  const own = carrierAs(visitor);
  await writer.putNote('carrier', runName(runId), own);
  writer.news.add(asideOf(writer.board));
  if (!own.worker) return writer.dropNote('carried', runId);
  const before = await writer.note<Carried>('carried', runId);
  const job = visitor.job ? await heldJob(writer, visitor.job, visitor) : null;
  const scheduled = job
    ? job.operation === 'runRound' || job.input.scheduled === true
    : (before?.scheduled ?? false);
  const carried: Carried = { task, worker: own.worker, scheduled, deaths: before?.deaths ?? 0 };
  await writer.putNote('carried', runId, carried);
}

/** The part of a team's board that knows where each run is carried. */
export function carriersFor(visitor: TeamCaller): Pick<TeamMode, 'ownsRun' | 'takeRun'> {
  return {
    ownsRun: async (view, runId) =>
      isSame(await carrierOf(view as SqlView, runName(runId)), carrierAs(visitor)),
    takeRun: (writer, runId, task) => carry(writer as SqlWriter, visitor, runId, task),
  };
}

/** The runs that workers have. `run` is null for one that has ended. */
export async function carriedRuns(view: SqlView): Promise<Held[]> {
  const notes = await view.notes<Carried>('carried', '', '~', MOST_CARRIED);
  const tasks = await view.tasks(notes.map(([, { task }]) => task));
  return notes.map(([id, carried]) => {
    const { run = null, deleted } = tasks.get(carried.task) ?? {};
    return { ...carried, id, run: run?.id === id && isUnfinished(run) && !deleted ? run : null };
  });
}

/** A run that could go on, but for its worker. */
export const isOrphan = ({ run, worker }: Held, isGone: (worker: string) => boolean): boolean =>
  run !== null && needsCarrier(run) && isGone(worker);

/** Forgets the runs that have ended, and queues one orphan ahead of all else for `taker`, who asks next. */
export async function queueOrphan(
  writer: SqlWriter,
  taker: string,
  isGone: (worker: string) => boolean,
): Promise<void> {
  const all = await carriedRuns(writer);
  for (const { id, run } of all) if (!run) await writer.dropNote('carried', id);
  const orphan = all.find((one) => isOrphan(one, isGone));
  if (!orphan) return;
  const { id, run, task, scheduled } = orphan;
  const deaths = orphan.deaths + Number(run?.outcome === 'running');
  const givesUp = deaths >= MOST_DEATHS;
  await writer.putNote('carried', id, {
    task,
    worker: taker,
    scheduled,
    deaths: givesUp ? 0 : deaths,
  } satisfies Carried);
  const input = JSON.stringify({
    id: task,
    orphan: id,
    scheduled,
    ...(givesUp && { deaths }),
  } satisfies Orphan);
  await addJob(
    writer,
    { operation: 'resumeRun', input, task, by: 'the server', agent: true },
    { first: true },
  );
}

/** Of the runs that a worker carries, or whose files it has kept, those that another has taken up. */
export async function lostRuns(
  view: SqlView,
  visitor: TeamCaller,
  carrying: string[],
  kept: string[],
): Promise<string[]> {
  const [own, lost] = [carrierAs(visitor), [] as string[]];
  for (const id of new Set([...carrying, ...kept])) {
    const carrier = await carrierOf(view, runName(id));
    if (carrier && (carrying.includes(id) ? !isSame(carrier, own) : carrier.clone !== own.clone))
      lost.push(id);
  }
  return lost;
}
