import type { Caller, RunnerInput, RunnerOutputs } from '@vibe/board/internal';
import { LIMITS, messageOf, Refusal, shortId, type RunPlan, type Task } from '@vibe/core/internal';
import type { Machine } from '../machine.ts';
import type { Place, Places } from '../places.ts';
import { told, type Stopped } from './conductor.ts';
import { planRun } from './plan.ts';

/** The runs that were parked here and have been answered since. A `held` one has a process at it. */
export async function answeredHere(
  machine: Machine,
): Promise<{ taskId: string; key: string; held: boolean }[]> {
  const { runs } = await machine.board.as().listRuns({ answered: true, limit: 0 });
  return runs.flatMap(({ id, taskId, mode, updatedAt }) => {
    const runner = machine.runnerOf(id);
    return mode === 'guided' || runner === 'elsewhere'
      ? []
      : { taskId, key: `${id} ${updatedAt}`, held: runner === 'live' };
  });
}

/** Works through the answered runs and then the ready tasks, trying each once. */
export async function runReadyTasks(
  machine: Machine,
  places: Places,
  {
    type,
    tags,
    workspace: only,
    parallel = 1,
    limit,
    dryRun,
    ...wishes
  }: RunnerInput<'runReadyTasks'>,
  caller: Caller,
): Promise<RunnerOutputs['runReadyTasks']> {
  const refuseParallel = (): never => {
    const remedy = `Give --parallel a number from 1 to ${LIMITS.runsAtOnce}, in a git repo and without --here.`;
    throw new Refusal('E_USAGE', `${parallel} runs can't go side by side here.`, remedy);
  };
  const plans = new Map<Place, RunPlan>();
  const planAt = async (place: Place): Promise<RunPlan> => {
    const plan = plans.get(place) ?? (await planRun(place.machine, wishes, caller));
    plans.set(place, plan);
    return parallel > 1 && plan.mode !== 'worktree' ? refuseParallel() : plan;
  };
  // A project's own board says what is wrong even when no task is ready.
  if (!machine.at) await planAt(places.at(null));
  if (parallel < 1 || parallel > LIMITS.runsAtOnce) refuseParallel();
  const board = machine.board.as(caller.agent);
  const filter = { type, tags, workspace: only && (places.at(only).machine.workspace ?? only) };
  const manner = { agent: wishes.agent, base: wishes.base, dryRun, scheduled: false };
  const answered = (await answeredHere(machine)).filter(({ held }) => !held);
  const [stops, except]: [Stopped[], string[]] = [[], []];
  let left = limit || Infinity;

  /** One project that is gone or broken must not stop the work in the others. */
  const placeOf = (task: Task): Place | undefined => {
    try {
      return places.working(task);
    } catch (error) {
      except.push(task.id);
      caller.notify({
        code: 'TASK_SKIPPED',
        message: `${shortId(task.id)} was passed over. ${messageOf(error)}`,
      });
      return undefined;
    }
  };
  const begin = async (): Promise<Stopped | null> => {
    const { task } = await board.peekNextTask({ filter, except });
    if (!task) return null;
    const place = placeOf(task);
    if (!place) return begin();
    const workspace = (machine.at && task.workspace) ?? filter.workspace;
    const onGoing = (going: Stopped): void => void except.push(going.task.id);
    const target = { next: { ...filter, workspace }, except };
    const stop = await place.conductor.begin(
      target,
      await planAt(place),
      { ...manner, onGoing },
      caller,
    );
    return stop ?? begin();
  };
  const next = async (): Promise<Stopped | null> => {
    const parked = answered.pop();
    if (!parked) return begin();
    except.push(parked.taskId);
    const { task } = await board.getRun({ id: parked.taskId });
    const conductor =
      (filter.workspace ?? task.workspace) === task.workspace && placeOf(task)?.conductor;
    if (!conductor) return next();
    // A server, or another worker, may have got to it first.
    return conductor.resume(parked.taskId, manner, caller).catch((error: unknown) => {
      if (['RUN_ACTIVE', 'INVALID_TRANSITION'].includes(Refusal.from(error).code)) return next();
      throw error;
    });
  };
  const work = async (): Promise<void> => {
    while (left > 0) {
      left -= 1;
      const stop = await next();
      if (!stop) return void (left += 1);
      stops.push(stop);
      if (dryRun) except.push(stop.task.id);
      // What interrupted this run, such as a rate limit, would interrupt every other too.
      if (stop.run.outcome === 'interrupted') left = -Infinity;
    }
  };
  const workers = await Promise.allSettled(Array.from({ length: dryRun ? 1 : parallel }, work));
  for (const worker of workers) if (worker.status === 'rejected') throw worker.reason;

  const runs = stops.map(({ run }) => run);
  const unhappy = stops.filter(
    ({ run }) => run.outcome === 'failed' || run.outcome === 'interrupted',
  );
  const worst = unhappy.find(({ error }) => error) ?? unhappy[0];
  try {
    if (worst) told(worst);
  } catch (error) {
    const data = Refusal.from(error).toJSON();
    const which = `${unhappy.length} of ${runs.length} runs did not pass. ${shortId(worst?.task.id ?? '')}: `;
    throw Refusal.of({ ...data, message: (runs.length > 1 ? which : '') + data.message, runs });
  }
  return { run: runs.at(-1) ?? null, task: stops.at(-1)?.task ?? null, runs };
}
