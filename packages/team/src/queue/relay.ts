import {
  findTask,
  isRunJob,
  needsClone,
  viewOfRun,
  type AcceptResult,
  type Board,
  type Caller,
  type JobName,
  type Pending,
  type ServerRunner,
} from '@vibe/board/internal';
import {
  acceptedAs,
  checkMayAbort,
  checkShownCommit,
  isUnfinished,
  needsWorker,
  PATIENCE_SEC,
  Refusal,
  reviewIdOf,
  runActive,
  seemsUnmerged,
  type TaskState,
} from '@vibe/core/internal';
import { sharedReads } from '../shared-work.ts';
import type { TeamRequest } from '../request.ts';
import { workersOf, type Offer } from './jobs.ts';
import { collect, enqueue, type Wanted } from './requests.ts';
import { scheduling } from './schedule.ts';

/** A worker with room has begun a run well within this. */
const START_PATIENCE_SEC = 10;

const NO_WORKER = {
  code: 'NO_WORKER',
  message:
    'No worker is connected, so it waits in the queue. Start one in a clone with vibe worker.',
} as const;

function noCheckout(): never {
  throw needsClone({ kind: 'team' });
}

/** The runner of a team's board. It runs nothing: it queues work for a worker, and gives its answer. */
export function relayOf(visit: TeamRequest, board: Board): ServerRunner {
  const { store } = visit;
  const taskOf = (id: string): Promise<TaskState> => store.read((view) => findTask(view, id));

  // Whatever is queued may be answered with `Pending`, which a runner on the spot never needs for a run.
  async function relay<Output>(
    name: JobName,
    input: { id?: string; reviewId?: string },
    patienceSec: number,
    caller: Caller,
    vet?: Wanted['vet'],
  ): Promise<Output> {
    const task = input.id === undefined ? null : (await taskOf(input.id)).id;
    const { id, isNew } = await enqueue(visit, {
      operation: name,
      input: { ...input, id: task ?? undefined },
      task,
      vet,
    });
    const alone = (await store.read((view) => workersOf(view.queries, view.board))).length === 0;
    const ending = await collect(
      visit,
      id,
      alone && (isNew || isRunJob(name)) ? 0 : patienceSec * 1000,
    );
    if (ending === 'cancelled')
      throw new Refusal('RUN_ABORTED', 'It was taken off the queue.', 'Ask for it again.');
    if (ending === null) {
      if (alone) caller.notify(NO_WORKER);
      return { pending: true, queued: true } satisfies Pending & { queued: true } as Output;
    }
    if (!ending.ok) throw Refusal.of(ending.error);
    const { ok: _ok, notices = [], ...output } = ending;
    caller.notify(...notices);
    return output as Output;
  }
  const patience = (timeoutSec: number | undefined): number =>
    Math.min(timeoutSec || PATIENCE_SEC, PATIENCE_SEC);

  return {
    ...sharedReads(visit),
    ...scheduling(visit),
    startRun: ({ follow: _follow, wait: _wait, ...input }, caller) =>
      relay('startRun', input, START_PATIENCE_SEC, caller, async () => {
        if (input.guided || input.here) noCheckout();
        if (!input.id && !input.text?.trim())
          throw new Refusal(
            'E_USAGE',
            'The run has nothing to work on.',
            'Give it a task (REST: taskId).',
          );
        const task = input.id ? await taskOf(input.id) : null;
        if (task && isUnfinished(task.run)) throw runActive(task);
      }),
    resumeRun: ({ follow: _follow, wait: _wait, ...input }, caller) =>
      relay('resumeRun', input, START_PATIENCE_SEC, caller, async () => {
        const { id, from = 'current' } = input;
        const { run } = await board.getRun({ id });
        if (run.mode !== 'worktree') noCheckout();
        // A run that is going may be one whose worker has died, which only that worker can tell.
        const rehearsal = { id, runId: run.id, takeOver: true, dryRun: true };
        await board.advanceRun({ ...rehearsal, input: { kind: 'resume', from } });
      }),
    updateBranch: ({ follow: _follow, ...input }, caller) =>
      relay('updateBranch', input, START_PATIENCE_SEC, caller),
    async runRound({ ifDue }, caller) {
      // A round that is due is queued when a worker next calls, so a timer has nothing to do.
      if (ifDue) return { round: null };
      await relay('runRound', {}, 0, caller);
      return { round: null, queued: true };
    },
    async acceptTask({ timeoutSec, ...wishes }, caller) {
      const task = await taskOf(wishes.id);
      const { id, handIn } = task;
      const reviewId = wishes.reviewId ?? reviewIdOf(task);
      const request = { id, reviewId, waiver: wishes.waiveChecks, dryRun: wishes.dryRun };
      const hasCode = handIn ? needsWorker(handIn) : seemsUnmerged(task);
      const acceptHere = async (): Promise<AcceptResult> => {
        if (handIn) checkShownCommit(wishes.commit, handIn.commit);
        const { task: done, next_actions } = await board.recordAcceptance({
          ...request,
          unmerged: seemsUnmerged(task),
        });
        return {
          task: done,
          next_actions,
          accepted: { how: 'none', base: null, commit: null, url: null },
        };
      };
      const queue = (): Promise<AcceptResult> =>
        relay('acceptTask', { ...wishes, reviewId }, patience(timeoutSec), caller, async () => {
          await board.recordAcceptance({ ...request, dryRun: true });
          if (handIn) checkShownCommit(wishes.commit, handIn.commit);
          if (!wishes.dryRun)
            await board.advanceAccept({ id, reviewId, acceptance: { state: 'queued' } });
        });
      const merges = hasCode && (wishes.how ?? visit.settings.config.accept) !== 'none';
      return (merges ? queue() : acceptHere()).catch(async (error: unknown) => {
        // Whoever asks again, having missed the answer, is told that it went well.
        const accepted = !caller.agent && acceptedAs(task);
        if (!accepted) throw error;
        return { task: (await board.getTask({ id })).task, next_actions: [], accepted };
      });
    },
    // An agent's work is in its own clone, where a worker would not see it.
    runChecks: ({ timeoutSec, ...input }, caller) =>
      caller.agent ? noCheckout() : relay('runChecks', input, patience(timeoutSec), caller),
    verifyTask: (input, caller) =>
      caller.agent ? noCheckout() : relay('verifyTask', input, PATIENCE_SEC, caller),

    // Whoever carries the run sees that it has ended, and stops.
    async abortRun({ id, takeOver, dryRun }, caller) {
      const found = await board.getRun({ id });
      checkMayAbort(found.run, caller.agent, takeOver);
      const input = { kind: 'abort', reason: `${visit.author.name} stopped it.` } as const;
      const { run, task } = isUnfinished(found.run)
        ? await board.advanceRun({ id, runId: found.run.id, input, dryRun })
        : found;
      return { run: viewOfRun(run), task, next_actions: [] };
    },

    listWorkflows: async () =>
      (await store.read((view) => view.note<Offer>('offer', ''))) ?? { workflows: [], agents: [] },
  };
}
