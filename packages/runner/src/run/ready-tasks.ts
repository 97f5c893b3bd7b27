import type { Caller, RunnerInput, RunnerOutputs } from '@vibe/board/internal';
import {
  inputTerm,
  LIMITS,
  messageOf,
  Refusal,
  remedyOf,
  shortId,
  type RunPlan,
  type Task,
} from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import type { Project, Projects } from '../projects.ts';
import { resultOrThrow, type StoppedRun } from './controller.ts';
import { planRun } from './plan.ts';

/**
 * The runs that were parked in this clone and have been answered since. `isLocked` means that a
 * process holds the run.
 */
export async function listAnsweredRuns(
  machine: Pick<Machine, 'board' | 'runnerOf'>,
): Promise<{ taskId: string; key: string; isLocked: boolean }[]> {
  const { runs } = await machine.board.as().listRuns({ answered: true, limit: 0 });
  return runs.flatMap(({ id, taskId, mode, updatedAt }) => {
    const runner = machine.runnerOf(id);
    return mode === 'guided' || runner === 'elsewhere'
      ? []
      : { taskId, key: `${id} ${updatedAt}`, isLocked: runner === 'live' };
  });
}

/** Works through the answered runs and then the ready tasks, trying each once. */
export async function runReadyTasks(
  machine: Machine,
  projects: Projects,
  {
    type,
    tags,
    workspace: only,
    parallel = 1,
    limit,
    dryRun,
    ...planOptions
  }: RunnerInput<'runReadyTasks'>,
  caller: Caller,
): Promise<RunnerOutputs['runReadyTasks']> {
  const refuseParallel = (): never => {
    const remedy = remedyOf`Give ${inputTerm('--parallel', 'parallel')} a number from 1 to ${LIMITS.runsAtOnce}, in a git repo and without ${inputTerm('--here', 'here')}.`;
    throw new Refusal('E_USAGE', `${parallel} runs can't go side by side here.`, remedy);
  };
  const plans = new Map<Project, RunPlan>();
  const planAt = async (project: Project): Promise<RunPlan> => {
    const plan = plans.get(project) ?? (await planRun(project.machine, planOptions, caller));
    plans.set(project, plan);
    return parallel > 1 && plan.mode !== 'worktree' ? refuseParallel() : plan;
  };
  // A project's own board says what is wrong even when no task is ready.
  if (!machine.at) await planAt(projects.at(null));
  if (parallel < 1 || parallel > LIMITS.runsAtOnce) refuseParallel();
  const board = machine.board.as(caller.agent);
  const filter = { type, tags, workspace: only && (projects.at(only).machine.workspace ?? only) };
  const runOptions = { agent: planOptions.agent, base: planOptions.base, dryRun, scheduled: false };
  const answered = (await listAnsweredRuns(machine)).filter(({ isLocked }) => !isLocked);
  const stops: StoppedRun[] = [];
  const except: string[] = [];
  let remaining = limit || Infinity;

  /**
   * A task's project, or undefined with a notice: one that is gone or broken must not stop the
   * work in the others.
   */
  const projectOf = (task: Task): Project | undefined => {
    try {
      return projects.forTask(task);
    } catch (error) {
      except.push(task.id);
      caller.notify({
        code: 'TASK_SKIPPED',
        message: `${shortId(task.id)} was passed over. ${messageOf(error)}`,
      });
      return undefined;
    }
  };
  const begin = async (): Promise<StoppedRun | null> => {
    const { task } = await board.peekNextTask({ filter, except });
    if (!task) return null;
    const project = projectOf(task);
    if (!project) return begin();
    const workspace = (machine.at && task.workspace) ?? filter.workspace;
    const onStarted = (started: StoppedRun): void => void except.push(started.task.id);
    const target = { next: { ...filter, workspace }, except };
    const stop = await project.controller.begin(
      target,
      await planAt(project),
      { ...runOptions, onStarted },
      caller,
    );
    return stop ?? begin();
  };
  const next = async (): Promise<StoppedRun | null> => {
    const parked = answered.pop();
    if (!parked) return begin();
    except.push(parked.taskId);
    const { task } = await board.getRun({ id: parked.taskId });
    const controller =
      (filter.workspace ?? task.workspace) === task.workspace && projectOf(task)?.controller;
    if (!controller) return next();
    // A server, or another worker, may have got to it first.
    return controller.resume(parked.taskId, runOptions, caller).catch((error: unknown) => {
      if (['RUN_ACTIVE', 'INVALID_TRANSITION'].includes(Refusal.from(error).code)) return next();
      throw error;
    });
  };
  const work = async (): Promise<void> => {
    while (remaining > 0) {
      remaining -= 1;
      const stop = await next();
      if (!stop) return void (remaining += 1);
      stops.push(stop);
      if (dryRun) except.push(stop.task.id);
      // What interrupted this run, such as a rate limit, would interrupt every other too.
      if (stop.run.outcome === 'interrupted') remaining = -Infinity;
    }
  };
  const workers = await Promise.allSettled(Array.from({ length: dryRun ? 1 : parallel }, work));
  for (const worker of workers) if (worker.status === 'rejected') throw worker.reason;

  const runs = stops.map(({ run }) => run);
  const unsuccessful = stops.filter(
    ({ run }) => run.outcome === 'failed' || run.outcome === 'interrupted',
  );
  const worst = unsuccessful.find(({ error }) => error) ?? unsuccessful[0];
  try {
    if (worst) resultOrThrow(worst);
  } catch (error) {
    const data = Refusal.from(error).toPortable();
    const which = `${unsuccessful.length} of ${runs.length} runs did not pass. ${shortId(worst?.task.id ?? '')}: `;
    throw Refusal.of({ ...data, message: (runs.length > 1 ? which : '') + data.message, runs });
  }
  return { run: runs.at(-1) ?? null, task: stops.at(-1)?.task ?? null, runs };
}
