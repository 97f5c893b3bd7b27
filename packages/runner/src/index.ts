import {
  UnderWay,
  type AcceptResult,
  type Caller,
  type Preview,
  type Runner,
  type RunnerInput,
  type RunResult,
  type TaskResult,
} from '@vibe/board';
import {
  isUnfinished,
  mermaidOf,
  readAnswer,
  Refusal,
  type Answer,
  type Notice,
  type Task,
} from '@vibe/core';
import { currentBranch, refusing } from '@vibe/git';
import { listAgents } from './agents/index.ts';
import { checkTask } from './checks/check-task.ts';
import { readLog } from './checks/logs.ts';
import { Jobs } from './jobs.ts';
import type { Machine } from './machine.ts';
import { saveSignIn, verifyTask } from './page/verify-task.ts';
import type { OpenPreview } from './page/whereabouts.ts';
import { Places } from './places.ts';
import { acceptTask } from './review/accept.ts';
import { getDiff, getFileDiff } from './review/diff.ts';
import { settlePullRequests, watchPullRequests } from './review/pull-request.ts';
import { sendBackToUpdate } from './review/update.ts';
import { attend } from './run/attend.ts';
import { told, type Manner, type Stopped } from './run/conductor.ts';
import { clearWorktrees } from './run/leftovers.ts';
import { letGo, runWorktrees } from './run/let-go.ts';
import { runRole } from './run/lone-role.ts';
import { planRun, targetOf } from './run/plan.ts';
import { runReadyTasks } from './run/ready-tasks.ts';
import { RunFolder } from './run/run-folder.ts';
import { scheduleOf } from './schedule/index.ts';
import { catchUp, fetchWork } from './team/remote.ts';
import { shareWork } from './team/share-work.ts';
import { ejectWorkflow } from './workflows/eject.ts';
import { listWorkflows, validWorkflow } from './workflows/shelf.ts';

export type { Machine, TeamLink } from './machine.ts';

/** A runner, with what its process needs to keep it going and to stop it. */
export interface LocalRunner extends Runner {
  /** From now on, keeps the schedule, resumes each run that was parked here once it is answered, and follows pull requests. */
  attend(): Promise<void>;
  /** Online, pushes a task's branch and sends its diff. Gives what went wrong. */
  shareWork(id: string): Promise<Notice[]>;
  /** Online, fetches the tasks' branches. */
  fetchWork(): Promise<void>;
  /** Fetches, and brings the checkout's branch up to date, with a task's own and its base. */
  catchUp(task?: Pick<Task, 'branch' | 'base'>): Promise<void>;
  /** The ids of the runs that it is carrying now. */
  carrying(): string[];
  /** Those of the runs that have a worktree here. */
  kept(): string[];
  /** Goes on with a run whose worker is gone, and answers once it is going. */
  takeOver(taskId: string, runId: string, scheduled: boolean): Promise<void>;
  /** Stops and clears away a run that another clone has taken up. Gives the branch that keeps what only this one had. */
  letGo(runId: string): Promise<string | undefined>;
  /** Whether it has work under way, and has not been told to stop. */
  isBusy: () => boolean;
  /** Interrupts all that is going, and resolves once that is recorded and committed. */
  close(): Promise<void>;
}

const NOBODY: Caller = { agent: undefined, notify: () => {} };

function submittedBy(input: RunnerInput<'submitStep'>): Answer | undefined {
  const { id: _id, step: _step, timeoutSec: _sec, dryRun: _dryRun, answer, ...parts } = input;
  const [{ decision, summary }, fields] = [parts, JSON.stringify(parts)];
  if (answer && fields !== '{}') {
    throw new Refusal(
      'E_USAGE',
      'The answer is given both whole and in parts.',
      'Give either --answer (MCP: answer), or --decision with its fields.',
    );
  }
  if (answer) return readAnswer(answer);
  return fields === '{}' ? undefined : readAnswer(decision ? fields : (summary ?? ''));
}

/** Makes the runner of one board. */
export function createRunner(machine: Machine): LocalRunner {
  const closing = new AbortController();
  const { signal } = closing;
  const places = new Places(machine, signal);
  const checks = new Jobs<TaskResult>();
  const steps = new Jobs<RunResult>();
  const accepts = new Jobs<AcceptResult>();
  const openings = new Jobs<Preview>();
  const going = new UnderWay();
  const { track } = going;
  /** Answers when the run stops or, unless it is followed, as soon as it is going. */
  const conducting = (
    follow: boolean | undefined,
    go: (more: Manner) => Promise<Stopped | null>,
  ): Promise<RunResult> =>
    new Promise((resolve, reject) => {
      track(go(follow ? {} : { onGoing: resolve }))
        .then((stop) => resolve(told(stop as Stopped)))
        .catch(reject);
    });
  const unlessStopped = (error: unknown): never => {
    throw signal.aborted
      ? new Refusal('RUN_INTERRUPTED', 'It was stopped before it finished.', 'Run it again.')
      : error;
  };
  const taskOf = async (id: string) => (await machine.board.as().getTask({ id })).task;
  const placeOf = async (id: string | undefined) =>
    places.at(id && machine.at ? (await taskOf(id)).workspace : process.cwd());
  const workingOn = async (id: string) =>
    machine.at ? places.working(await taskOf(id)) : places.at(null);
  const settleAll = async (caller: Caller) => {
    const landed: string[] = [];
    for (const place of await places.all())
      landed.push(...(await settlePullRequests(place.machine, caller)).landed);
    return { landed };
  };

  const carrying = (): string[] =>
    places.known.flatMap(({ conductor }) => [...conductor.carrying.keys()]);
  const { keep, ...schedule } = scheduleOf({ machine, places, signal }, track);

  return {
    ...schedule,
    async runChecks({ id, timeoutSec, dryRun }, caller) {
      const task = await taskOf(id);
      const check = (asker: Caller) =>
        track(checkTask(places.working(task).machine, task, { dryRun, signal }, asker)).catch(
          unlessStopped,
        );
      const result = await (dryRun
        ? check(caller)
        : checks.join(task.id, timeoutSec, caller, check));
      if ('pending' in result) return result;
      // The code may have changed while a finished result waited to be picked up.
      const { state, checks: standings } = await machine.board.as().getEvidence({ id });
      return { ...result, state, checks: standings };
    },
    async readCheckOutput({ log }) {
      const output = readLog(machine, log);
      if (output !== null) return { output };
      throw new Refusal(
        'E_NOT_FOUND',
        'That output is not on this machine.',
        'Run vibe check (MCP: run_checks) here.',
      );
    },
    async verifyTask(input, caller) {
      const place = await placeOf(input.id);
      const open: OpenPreview = async (task) => {
        // With no time limit, the answer is never that it is pending.
        return (await openings.join(task.id, 0, caller, () =>
          place.previews.open(task),
        )) as Preview;
      };
      return track(verifyTask(place.machine, input, signal, caller, open)).catch(unlessStopped);
    },
    saveSignIn: (input) => track(saveSignIn(machine, input, signal)),
    async listWorkflows({ id }) {
      const there = (await placeOf(id)).machine;
      return { workflows: listWorkflows(there), agents: listAgents(there.config(), there.root) };
    },
    async getWorkflow({ name }) {
      const found = validWorkflow(places.at(process.cwd()).machine, name);
      return { ...found, mermaid: mermaidOf(found.workflow) };
    },
    ejectWorkflow: async (input) => ejectWorkflow(machine, input),

    async startRun({ id, text, type, priority, workspace, follow, ...input }, caller) {
      const { machine: there, conductor } = id ? await workingOn(id) : places.starting(workspace);
      const target = targetOf({
        id,
        text,
        type,
        priority,
        workspace: id ? workspace : (there.workspace ?? workspace),
      });
      const plan = await planRun(there, input, caller);
      if (input.wait) machine.attendChat();
      return conducting(follow || input.guided, (more) =>
        conductor.begin(target, plan, { ...input, ...more }, caller),
      );
    },
    runReadyTasks: (input, caller) => track(runReadyTasks(machine, places, input, caller)),
    async resumeRun({ id, follow, ...input }, caller) {
      const { conductor } = await workingOn(id);
      if (input.wait) machine.attendChat();
      return conducting(follow, (more) =>
        conductor.resume(id, { ...input, ...more, scheduled: false }, caller),
      );
    },
    abortRun: async ({ id, ...manner }, caller) =>
      track((await placeOf(id)).conductor.abort(id, manner, caller)),

    async submitStep(input, caller) {
      const [answer, { dryRun }] = [submittedBy(input), input];
      const { taskId, mode } = (await machine.board.as().getRun({ id: input.id })).run;
      if (mode !== 'guided') {
        const remedy = `Print your answer, and Vibe takes it. To go on with the run, use vibe resume ${taskId}.`;
        throw new Refusal('E_USAGE', "This task's run is not guided.", remedy);
      }
      const { conductor } = await workingOn(taskId);
      const submitted = answer && { answer, number: input.step };
      const submit = (asker: Caller) =>
        track(conductor.resume(taskId, { submitted, dryRun }, asker)).then(told);
      return dryRun ? submit(caller) : steps.join(taskId, input.timeoutSec, caller, submit);
    },
    runRole: async (input, caller) =>
      track(runRole(places.starting(undefined).machine, input, signal, caller)),
    async readTranscript({ runId, cursor = 0 }) {
      return /^[0-9a-z]+$/.test(runId)
        ? new RunFolder(machine, runId).read(cursor)
        : { entries: [], cursor };
    },

    async getDiff({ id }) {
      const task = await taskOf(id);
      return getDiff(places.at(task.workspace).machine, task);
    },
    getFileDiff: async (input) => getFileDiff((await placeOf(input.id)).machine, input),
    async acceptTask({ timeoutSec, ...wishes }, caller) {
      const task = await taskOf(wishes.id);
      const { id, branch, workspace } = task;
      // With its repo gone, there would seem to be nothing to merge.
      const merges = branch && workspace && wishes.how !== 'none';
      const { machine: there, previews } = merges ? places.working(task) : places.at(workspace);
      const accept = async (asker: Caller): Promise<AcceptResult> => {
        const result = await track(acceptTask(there, wishes, signal, asker)).catch(unlessStopped);
        if (!wishes.dryRun) await previews.close(id);
        return result;
      };
      return accepts.join(JSON.stringify([wishes, caller.agent]), timeoutSec, caller, accept);
    },
    async updateBranch({ id, follow, ...input }, caller) {
      const { machine: there, conductor } = await workingOn(id);
      const plan = { ...(await planRun(there, input, NOBODY)), updates: true };
      await fetchWork(there, (await taskOf(id)).base);
      await sendBackToUpdate(there, await taskOf(id), caller);
      return conducting(follow, (more) =>
        conductor.begin({ id }, plan, { ...input, ...more }, caller),
      );
    },
    settlePullRequests: (_input, caller) => track(settleAll(caller)),
    async openPreview({ id, timeoutSec }, caller) {
      const task = await taskOf(id);
      return openings.join(task.id, timeoutSec, caller, () =>
        places.working(task).previews.open(task).catch(unlessStopped),
      );
    },
    async closePreview({ id }) {
      const task = await taskOf(id);
      return { closed: await places.at(task.workspace).previews.close(task.id) };
    },
    listPreviews: async () => ({
      previews: places.known.flatMap(({ previews }) => previews.list()),
    }),
    async clearWorktrees({ dryRun }) {
      const all = [];
      for (const place of await places.all()) all.push(await clearWorktrees(place.machine, dryRun));
      return {
        left: all.flatMap(({ left }) => left),
        cleared: all.flatMap(({ cleared }) => cleared),
      };
    },

    shareWork: (id) => shareWork(machine, id),
    fetchWork: () => fetchWork(machine),
    catchUp: (task) =>
      refusing('GIT_SYNC_FAILED', "Put right what git reports in the worker's clone.", async () => {
        await catchUp(machine, [await currentBranch(machine.root), task?.base, task?.branch]);
      }),
    carrying,
    kept: () => runWorktrees(machine).map(({ id }) => id),
    async takeOver(id, runId, scheduled) {
      const { run } = await taskOf(id);
      // Its worker may have come back, or a person have seen to it.
      if (run?.id !== runId || !isUnfinished(run) || carrying().includes(runId)) return;
      const { conductor } = await workingOn(id);
      await conducting(false, (more) =>
        conductor.resume(id, { ...more, takeOver: true, scheduled }, NOBODY),
      );
    },
    letGo(runId) {
      for (const { conductor } of places.known) conductor.carrying.get(runId)?.abort();
      return track(letGo(machine, runId));
    },
    isBusy: () => !signal.aborted && carrying().length > 0,
    attend() {
      // A team's schedule is kept by its server.
      if (!machine.team) void track(keep(NOBODY));
      void track(watchPullRequests(() => settleAll(NOBODY), signal));
      return attend(machine, signal, async (id) =>
        track((await workingOn(id)).conductor.resume(id, {}, NOBODY)),
      );
    },
    async close() {
      closing.abort();
      for (const { previews } of places.known) await previews.closeAll();
      await going.ended();
    },
  };
}
