import {
  randomId,
  viewOfRun,
  type Caller,
  type RunResult,
  type RunTarget,
} from '@vibe/board/internal';
import {
  checkMayAbort,
  isUnfinished,
  Refusal,
  type Answer,
  type ResumePoint,
  type Run,
  type RunPlan,
} from '@vibe/core/internal';
import { findAgent } from '../agents/index.ts';
import type { Machine } from '../machine.ts';
import { hasHandIn } from '../review/hand-in.ts';
import { RunSession } from './session.ts';
import { carry, putAway, type Halt } from './carry.ts';
import { branchesFor } from './earlier-work.ts';
import { holding } from './hold.ts';
import { checkPlaceFree, withChecksFor } from './plan.ts';
import { RunFolder } from './run-folder.ts';

/** How to carry a run once it is going. */
export interface RunOptions {
  agent?: string;
  base?: string;
  takeOver?: boolean;
  dryRun?: boolean;
  /** Whether to wait for the answer when it parks. */
  wait?: boolean;
  /** Whether the schedule asks for it, or a caller. Left out, the run stays whichever it was. */
  scheduled?: boolean;
  /** Called once the run is recorded as going. */
  onGoing?(result: RunResult): void;
}

/** Where a run has stopped. */
export type Stopped = RunResult & Pick<Halt, 'error'>;

/** Long enough for a runner to end its agent, commit, and remove a large worktree. */
const ABORT_PATIENCE_MS = 30_000;

/** Begins, resumes and aborts runs, each under its lock. */
export class Conductor {
  /** The runs that it is carrying now, each with the way to stop it. */
  readonly carrying = new Map<string, AbortController>();
  readonly #machine: Machine;
  readonly #closing: AbortSignal;

  constructor(machine: Machine, closing: AbortSignal) {
    this.#machine = machine;
    this.#closing = closing;
  }

  /** Gives null if the target is the next task, and none is ready. */
  async begin(
    target: RunTarget,
    plan: RunPlan,
    manner: RunOptions,
    caller: Caller,
  ): Promise<Stopped | null> {
    const [machine, runId] = [this.#machine, randomId(8)];
    const board = machine.board.as(caller.agent);
    if (plan.mode === 'worktree') await machine.team?.fetchBranches();
    if (machine.team && plan.mode === 'worktree' && 'id' in target) {
      const { task } = await board.getTask({ id: target.id });
      if (task.handIn) await hasHandIn(machine, task.id, task.handIn, true);
    }
    const request = {
      runId,
      target,
      plan,
      agent: manner.agent ?? null,
      takeOver: manner.takeOver,
      branches: plan.mode === 'worktree' ? await branchesFor(machine, manner.base) : undefined,
    };
    // Rehearsed first, as taking the lock would create the board even for a refusal.
    const { begun: rehearsed } = await board.beginRun({ ...request, dryRun: true });
    if (!rehearsed) return null;
    request.plan = await withChecksFor(machine, plan, rehearsed.task, caller);
    if (manner.dryRun)
      return { run: viewOfRun(rehearsed.run), task: rehearsed.task, next_actions: [] };
    let run: Run | undefined;
    return holding(machine, runId, { keep: () => run !== undefined }, async (mark) => {
      const { begun, notices = [] } = await board.beginRun(request);
      caller.notify(...notices);
      run = begun?.run;
      return run ? this.#conduct(run, mark, manner, caller) : null;
    });
  }

  /** Goes on with a task's latest run. `submitted` is a guided role's answer, for the step of that number. */
  async resume(
    id: string,
    {
      from = 'current',
      submitted,
      ...manner
    }: RunOptions & { from?: ResumePoint; submitted?: { answer: Answer; number?: number } },
    caller: Caller,
  ): Promise<Stopped> {
    const [machine, board] = [this.#machine, this.#machine.board.as(caller.agent)];
    const { agent, dryRun, takeOver } = manner;
    const found = (await board.getRun({ id })).run;
    const request = {
      id,
      runId: found.id,
      input: { kind: 'resume', from } as const,
      agent,
      takeOver,
    };
    if (agent) findAgent(agent, machine.config(), machine.root);
    const waits = manner.wait && found.outcome === 'blocked' && found.answer === null;
    const rehearsed = await (waits
      ? board.getRun({ id })
      : board.advanceRun({ ...request, dryRun: true }));
    if (found.outcome === 'running' && machine.runnerOf(found.id) === 'elsewhere' && !takeOver) {
      const remedy = 'If it has stopped there, add --take-over (MCP: takeOver).';
      throw new Refusal(
        'RUN_ACTIVE',
        'This run was begun in another clone, and may still be going.',
        remedy,
      );
    }
    if (dryRun) return { run: viewOfRun(rehearsed.run), task: rehearsed.task, next_actions: [] };
    if (found.mode !== 'worktree')
      await checkPlaceFree(
        machine,
        new RunFolder(machine, found.id).notes.cwd ?? machine.root,
        found.id,
      );

    return holding(machine, found.id, { keep: true }, async (mark) => {
      let { run } = await board.getRun({ id, runId: found.id });
      const atTurn = run.mode === 'guided' && run.outcome === 'running' && from === 'current';
      const due =
        atTurn &&
        run.phase === 'step' &&
        (submitted?.number ?? run.steps.length + 1) === run.steps.length + 1;
      if (submitted && !due) {
        caller.notify({
          code: 'STEP_IGNORED',
          message: 'The run was not waiting for that answer, so it was not taken.',
        });
      }
      if (!atTurn && !waits) ({ run } = await board.advanceRun(request));
      // Only now can whoever carried it before finish no more steps.
      if (found.mode === 'worktree') await machine.team?.fetchBranches(found.branch);
      return this.#conduct(run, mark, manner, caller, due ? submitted?.answer : undefined);
    });
  }

  /** Ends a task's run, waits for its runner to stop, and clears up after one that is dead. */
  async abort(id: string, { dryRun, takeOver }: RunOptions, caller: Caller): Promise<RunResult> {
    const [machine, board] = [this.#machine, this.#machine.board.as(caller.agent)];
    const found = (await board.getRun({ id })).run;
    if (!isUnfinished(found)) {
      caller.notify({ code: 'NOTHING_CHANGED', message: 'The run had ended already.' });
      return this.#resultOf(found, caller);
    }
    checkMayAbort(found, caller.agent, takeOver);
    const input = { kind: 'abort', reason: `${caller.agent ?? 'A person'} stopped it.` } as const;
    const { run, task } = await board.advanceRun({ id, runId: found.id, input, dryRun });
    if (dryRun) return { run: viewOfRun(run), task, next_actions: [] };
    if (machine.runnerOf(run.id) !== 'elsewhere') {
      const options = { keep: true, patienceMs: ABORT_PATIENCE_MS };
      await holding(machine, run.id, options, (mark) =>
        putAway(new RunSession(machine, run, { caller, mark, signal: this.#closing })),
      );
    }
    return this.#resultOf(run, caller);
  }

  async #conduct(
    run: Run,
    mark: string,
    manner: RunOptions,
    caller: Caller,
    submitted?: Answer,
  ): Promise<Stopped> {
    const taken = new AbortController();
    const signal = AbortSignal.any([taken.signal, this.#closing]);
    const it = new RunSession(this.#machine, run, { caller, mark, signal });
    if (manner.scheduled !== undefined) it.folder.note({ scheduled: manner.scheduled });
    let onAnswer: (() => void) | undefined;
    const look = async (): Promise<void> => {
      try {
        const { outcome, answer } = (await it.board.getRun(it.ids)).run;
        if (outcome === 'aborted') taken.abort();
        if (answer !== null) onAnswer?.();
      } catch (error) {
        // A config that is broken for a moment must not stop the run, but a deleted task must.
        if (Refusal.from(error).code === 'TASK_NOT_FOUND') taken.abort();
      }
    };
    const stopWatching = this.#machine.board.watch(() => void look());
    const stopSharing = this.#machine.team?.shareTranscript(run.id, it.folder);
    this.carrying.set(run.id, taken);
    try {
      manner.onGoing?.(await this.#resultOf(run, caller));
      void look();
      let halt = await carry(it, submitted);
      while (manner.wait && it.run.outcome === 'blocked' && !signal.aborted) {
        it.tell(
          'note',
          `Waiting for an answer: vibe answer ${run.taskId} "<answer>"\n${it.run.reason}`,
        );
        await new Promise<void>((resolve) => {
          onAnswer = resolve;
          signal.addEventListener('abort', () => resolve(), { once: true });
          void look();
        });
        if (signal.aborted) break;
        await it.advance({ kind: 'resume', from: 'current' });
        halt = await carry(it);
      }
      return { ...(await this.#resultOf(it.run, caller)), ...halt };
    } finally {
      stopWatching();
      await stopSharing?.();
      this.carrying.delete(run.id);
    }
  }

  async #resultOf({ taskId: id, id: runId }: Run, caller: Caller): Promise<RunResult> {
    const board = this.#machine.board.as(caller.agent);
    const [{ run, next_actions }, { task }] = [
      await board.getRun({ id, runId }),
      await board.getTask({ id }),
    ];
    return { run: viewOfRun(run), task, next_actions };
  }
}

/** A stop as its caller is told of it: a run that failed, was aborted or was interrupted is a refusal. */
export function told({ error, ...result }: Stopped): RunResult {
  const { run } = result;
  const { taskId, outcome, reason, mode, branch } = run;
  const work = mode === 'worktree' ? `Its work is on ${branch}. ` : '';
  if (outcome === 'failed' || outcome === 'aborted') {
    const cause = `The run ${outcome === 'failed' ? 'failed' : 'was aborted'}. ${[reason, ...run.flags].join(' ')}`;
    const remedy = `${work}See vibe runs ${taskId}, and try again with vibe run <workflow> --task ${taskId}.`;
    throw new Refusal(outcome === 'failed' ? 'RUN_FAILED' : 'RUN_ABORTED', cause, remedy, { run });
  }
  if (!error) return result;
  const remedy = `${error.suggestion} Go on with vibe resume ${taskId}.`.trim();
  throw Object.assign(Refusal.of({ ...error.toJSON(), suggestion: remedy, run }), {
    cause: error.cause,
  });
}
