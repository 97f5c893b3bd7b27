import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  callOperation,
  isRunJob,
  randomId,
  PendingWork,
  type BoardHost,
  type RunnerState,
  type Success,
} from '@vibe/board/internal';
import { messageOf, PROCESS_STOPPED, Refusal, runName } from '@vibe/core/internal';
import type { LocalRunner } from '@vibe/runner';
import type { QueuedJob } from '@vibe/team';
import type { Connection } from './connection.ts';
import { isOutage } from './request.ts';
import { orphanOf, takeOver } from './take-over.ts';
import type { TeamSchedule } from './team-schedule.ts';

const WAIT_MS = { withRoom: 20_000, full: 1000, outage: 1000 };

/** A run that was answered, or aborted, while its worker was busy or away is seen to this often. */
const UPKEEP_MS = 60_000;

const NOBODY = { agent: undefined, notify: () => {} };

/** What a clone has while it works against a team's board. */
export interface Online {
  connection: Connection;
  schedule: TeamSchedule;
}

/** The board that a worker has open in its clone. */
export interface WorkerBoard extends Pick<BoardHost, 'as'> {
  location: { root: string; repo: object | null };
  online: Online | undefined;
  runner(): Promise<LocalRunner>;
  runnerOf(runId: string): RunnerState;
}

/** How a worker goes about it. */
export interface WorkerOptions {
  /** How many runs it carries at once. */
  parallel: number;
  signal: AbortSignal;
  /** Called once the server has taken it on. */
  onReady: (board: string) => void;
  /** Told, in a line, of each job and each outage. */
  tell: (line: string) => void;
}

/** A process that is killed can't say so, and the server can't see that it is gone. */
async function reportDeadRuns(local: WorkerBoard): Promise<void> {
  const input = { kind: 'interrupt', reason: PROCESS_STOPPED } as const;
  for (const { id, taskId, outcome } of (await local.as().listRuns({ limit: 200 })).runs)
    if (outcome === 'interrupted' && local.runnerOf(id) === 'gone')
      // One that another clone has taken over is refused.
      await local
        .as(runName(id))
        .advanceRun({ id: taskId, runId: id, input })
        .catch(() => {});
}

async function perform(
  local: WorkerBoard,
  { connection, schedule }: Online,
  job: QueuedJob,
): Promise<Success<object>> {
  const [{ operation, task: id, input }, runner, board] = [job, await local.runner(), local.as()];
  const orphan = orphanOf(job);
  if (orphan)
    return connection.job.run(job.id, () => takeOver(local, orphan)).then(() => ({ ok: true }));
  if (operation !== 'acceptTask')
    await runner.catchUp(id ? (await board.getTask({ id })).task : undefined);
  if (operation === 'runRound') {
    await schedule.begin(job.id);
    const round = () => runner.runRound({ ifDue: input.ifDue === true, follow: true }, NOBODY);
    return { ok: true, ...(await connection.job.run(job.id, round)) };
  }
  const waits = operation === 'acceptTask' || operation === 'runChecks';
  return connection.job.run(job.id, () =>
    callOperation(board, operation, { ...input, ...(waits && { timeoutSec: 0 }) }),
  );
}

/** Takes what a team's board queues, and does it in this clone, until `signal` fires. */
export async function work(
  local: WorkerBoard,
  { parallel, signal, onReady, tell }: WorkerOptions,
): Promise<void> {
  const { online, location } = local;
  if (!online || !location.repo) {
    const cause = online
      ? 'A worker needs a git clone, and this folder is in none.'
      : "A worker serves a team's board, and none is named.";
    throw new Refusal(
      'E_USAGE',
      cause,
      "Run it in a clone of the team's repo, with VIBE_URL and VIBE_TOKEN set.",
    );
  }
  const { connection } = online;
  const [worker, runner, going] = [randomId(12), await local.runner(), new PendingWork()];
  const doing = new Map<string, QueuedJob>();
  // Of the runs that another clone has taken up: those being cleared away here, and those that could not be.
  const [leaving, stuck] = [new Set<string>(), new Set<string>()];
  const offerNow = async () => {
    const { workflows, agents } = await runner.listWorkflows({}, NOBODY);
    // Where a file lies on this machine is nobody else's business.
    const named = workflows.map((one) => ({
      ...one,
      source: one.source.replace(`${location.root}/`, ''),
    }));
    return { workflows: named, agents };
  };
  const carryOut = async (job: QueuedJob): Promise<void> => {
    const what = orphanOf(job)
      ? `the run of ${job.task}, whose worker is gone`
      : `${job.operation}${job.task ? ` ${job.task}` : ''} for ${job.by}`;
    doing.set(job.id, job);
    tell(`Took ${what}.`);
    const ending = await perform(local, online, job).catch((error: unknown) => ({
      ok: false as const,
      error: Refusal.from(error).toJSON(),
    }));
    if (!ending.ok) tell(`${what}: ${ending.error.code} ${ending.error.message}`);
    // What this worker's own stop cut short is left in the queue for the next one.
    if (ending.ok || !signal.aborted)
      await connection.ask('endJob', { id: job.id, ending }).catch(() => {});
    doing.delete(job.id);
  };
  const upkeep = async (): Promise<void> => {
    await runner.clearWorktrees({}, NOBODY);
    for (const { id, taskId, mode } of (await local.as().listRuns({ answered: true, limit: 0 }))
      .runs)
      if (
        mode === 'worktree' &&
        local.runnerOf(id) === 'gone' &&
        runner.carrying().length < parallel
      )
        await local.as().resumeRun({ id: taskId });
  };

  const letGo = async (id: string): Promise<void> => {
    leaving.add(id);
    try {
      const kept = await runner.letGo(id);
      tell(
        `Run ${id} has gone on elsewhere.${kept ? ` What was done here since is on ${kept}.` : ''}`,
      );
    } catch (error) {
      stuck.add(id);
      tell(`Run ${id} has gone on elsewhere, and its files here were left. ${messageOf(error)}`);
    }
    leaving.delete(id);
  };
  const isOurs = (id: string): boolean => !leaving.has(id) && !stuck.has(id);
  const standing = () => ({
    worker,
    host: hostname().slice(0, 100),
    parallel,
    doing: [...doing.keys()],
    carrying: runner.carrying().filter(isOurs),
    kept: runner.kept().filter(isOurs),
  });

  connection.caller.worker = worker;
  let offered = await offerNow();
  const hello = { ...standing(), takesRuns: false, waitMs: 0, offer: offered };
  await Promise.all((await connection.ask('takeJob', hello)).lost.map(letGo));
  await reportDeadRuns(local);
  await runner.attend();
  onReady((await connection.ask('getTeam', {})).board);
  signal.addEventListener('abort', () => void runner.close());
  try {
    for (let [down, keptAt] = [false, 0]; !signal.aborted;) {
      if (Date.now() > keptAt + UPKEEP_MS) {
        keptAt = Date.now();
        going.track(upkeep()).catch(() => {});
      }
      const starting = [...doing.values()].filter(({ operation }) => isRunJob(operation)).length;
      const takesRuns = leaving.size === 0 && runner.carrying().length + starting < parallel;
      const [offer, waitMs] = [
        await offerNow().catch(() => offered),
        takesRuns ? WAIT_MS.withRoom : WAIT_MS.full,
      ];
      const news = JSON.stringify(offer) !== JSON.stringify(offered) && { offer };
      try {
        const { job, lost } = await connection.ask(
          'takeJob',
          { ...standing(), takesRuns, waitMs, ...news },
          signal,
        );
        if (down) tell('The server is back.');
        [down, offered] = [false, offer];
        for (const id of lost) void going.track(letGo(id));
        if (job) void going.track(carryOut(job));
      } catch (error) {
        if (signal.aborted) break;
        if (!isOutage(error)) throw error;
        if (!down) tell(`${Refusal.from(error).message} Trying again until it is back.`);
        down = true;
        await sleep(WAIT_MS.outage, null, { signal }).catch(() => {});
      }
    }
  } finally {
    await runner.close();
    await going.ended();
    await connection.ask('leave', { worker }, AbortSignal.timeout(2000)).catch(() => {});
  }
}
