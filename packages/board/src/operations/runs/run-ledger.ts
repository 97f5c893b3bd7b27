// The writes that record a run. They are for the runner alone.
import {
  allowanceFor,
  checkApprovedHere,
  expectsCode,
  inputTerm,
  isOpenToOtherClones,
  placeRun,
  Refusal,
  remedyOf,
  reportOf,
  type Admission,
  type Branches,
  type Command,
  type Run,
  type RunInput,
  type RunPlan,
  type TaskState,
} from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { StoreCall } from '../../calls/store-call.ts';
import { findTask } from '../../find-task.ts';
import { operation } from '../../operation.ts';
import type { StoreWriter } from '../../store.ts';
import { detailOf, resultOf } from '../../views/task-view.ts';
import { admitRun } from '../dispatch/admit.ts';
import { inputs, required } from '../inputs.ts';
import {
  contextOfMove,
  finishMoves,
  gatherMoves,
  moveOfRun,
  type WorkMove,
} from '../review/hand-in.ts';
import { addTask } from '../tasks/create.ts';
import { decodeUpload, storeUploads, upload, uploadOf, type Upload } from '../tasks/uploads.ts';
import { findRun, getRun } from './runs.ts';

/** Which task a run is for: one that exists, or a new one. */
export type RunTarget = { id: string } | { create: Parameters<typeof addTask>[1] };

async function taskFor(
  writer: StoreWriter,
  target: RunTarget,
  call: StoreCall,
): Promise<TaskState> {
  return findTask(
    writer,
    'id' in target ? target.id : await addTask(writer, target.create, [], call),
  );
}

async function loadRunAndTask(writer: StoreWriter, id: string, runId: string, call: StoreCall) {
  return { run: await findRun(writer, id, runId), task: await detailOf(writer, id, call) };
}

/** On a team's board, refuses input from any clone but the run's owner. The clone that resumes a run becomes its owner. */
async function checkRunOwner(
  writer: StoreWriter,
  run: Run,
  input: RunInput,
  takeOver: boolean | undefined,
  { team }: StoreCall,
): Promise<void> {
  if (!team) return;
  if (!isOpenToOtherClones(run, input, takeOver) && !(await team.ownsRun(writer, run.id))) {
    const remedy = remedyOf`If it has stopped there, resume it with ${inputTerm('--take-over', 'takeOver')}.`;
    throw new Refusal('RUN_ACTIVE', 'Another clone is in charge of this run.', remedy);
  }
  if (input.kind !== 'resume') return;
  const pushed = await writer.pushers?.(run.taskId);
  if (pushed) checkApprovedHere(run, input.from, await writer.events(run.taskId), pushed);
  await team.takeRun(writer, run.id, run.taskId);
}

/** Finds or adds the task, and begins its run, as one write. */
export const beginRun = operation({
  description: 'Record that a run begins, which claims its task.',
  access: 'agent',
  place: 'server',
  writesForJobs: ['startRun', 'updateBranch'],
  // The run executes the plan's commands, and `startRun` has screened the text of a new task.
  verbatim: true,
  input: () =>
    z.strictObject({
      runId: required("The new run's id"),
      target: z.custom<RunTarget>(),
      plan: z.custom<RunPlan>(),
      agent: z.nullable(z.string()),
      branches: z.optional(z.custom<Branches>()),
      admission: z.optional(z.custom<Admission>()),
      takeOver: inputs.takeOver,
      dryRun: inputs.dryRun,
    }),
  gather: ({ admission }, clone) => ({ facts: { goneRuns: admission && clone.team?.goneRuns() } }),
  run: ({ runId, target, plan, agent, takeOver, branches, admission }, call) =>
    call.write(async (writer) => {
      const task = await taskFor(writer, target, call);
      const allowance =
        admission && (await admitRun(writer, task, admission, { stack: plan.stackedOn }, call));
      await call.apply(writer, task, {
        kind: 'begin-run',
        id: runId,
        plan: placeRun(plan, task, runId, branches),
        agent,
        allowance,
        takeOver,
        baseBranch: admission?.baseBranch ?? branches?.base,
      });
      await call.team?.takeRun(writer, runId, task.id);
      return { begun: await loadRunAndTask(writer, task.id, runId, call) };
    }),
});

/** Applies an input to a run, under the lock, so that the first result for a step is the one that counts. */
export const advanceRun = operation({
  description: 'Record what has happened to a run, and move its task to match.',
  access: 'agent',
  place: 'server',
  writesForJobs: ['resumeRun'],
  input: () =>
    z.strictObject({
      id: inputs.id,
      runId: required("The run's id"),
      input: z.custom<RunInput>(),
      attach: z.optional(z.array(upload)),
      agent: z.optional(z.string()),
      /** For a resume by a dispatcher. Null for a caller's own, which frees the run from its share of a budget. */
      admission: z.nullish(z.custom<Admission>()),
      takeOver: inputs.takeOver,
      dryRun: inputs.dryRun,
    }),
  gather: ({ admission }, clone) => ({
    facts: { goneRuns: admission ? clone.team?.goneRuns() : undefined },
  }),
  async run({ id, runId, input, attach = [], agent, admission, takeOver }, call) {
    const uploads = await Promise.all(attach.map(decodeUpload));
    return call.write(async (writer) => {
      const task = await findTask(writer, id);
      const run = await findRun(writer, id, runId);
      const withoutShare = run.allowance && allowanceFor(run.allowance.dispatch, undefined, run);
      const allowance = admission
        ? await admitRun(writer, task, admission, { run }, call)
        : admission === null
          ? withoutShare
          : undefined;
      await checkRunOwner(writer, run, input, takeOver, call);
      const command: Command = {
        kind: 'advance-run',
        run,
        input,
        agent,
        allowance,
        attach: await storeUploads(writer, uploads),
      };
      await call.apply(writer, task, command);
      return loadRunAndTask(writer, task.id, runId, call);
    });
  },
});

/** Builds the report that a Research task needs from the run's handoffs, if no role wrote one. */
async function reportsFor({ type }: TaskState, run: Run): Promise<Upload[]> {
  if (expectsCode(type) || run.steps.some(({ document }) => /\.md$/i.test(document ?? '')))
    return [];
  return [await uploadOf(`report-${run.id}.md`, `${reportOf(run)}\n`)];
}

/** Ends a run that has passed, through the same gates as any other move to review. */
export const handInRun = operation({
  description: "Take a passed run's task to review, through the gates.",
  access: 'agent',
  place: 'server',
  input: () =>
    z.strictObject({
      id: inputs.id,
      runId: required("The run's id"),
      proved: z.optional(z.custom<WorkMove['proved']>()),
      dryRun: inputs.dryRun,
    }),
  async gather({ id, runId, proved }, clone, rehearse) {
    const { task, run } = await clone.read(getRun, { id, runId });
    return gatherMoves([{ ...moveOfRun(task, run, clone.config), proved }], clone, rehearse);
  },
  async run({ id, runId }, call) {
    const { run, task } = await call.write(async (writer) => {
      const before = await findTask(writer, id);
      const pending = await findRun(writer, id, runId);
      await checkRunOwner(writer, pending, { kind: 'handed-in' }, false, call);
      const attach = await storeUploads(writer, await reportsFor(before, pending));
      const command = { kind: 'hand-in-run', run: pending, attach } as const;
      await call.apply(writer, before, command, await contextOfMove(writer, before, call));
      return loadRunAndTask(writer, before.id, runId, call);
    });
    return { run, ...(await resultOf(task, call)) };
  },
  async finish(output, clone, { gathered }) {
    await finishMoves(gathered, clone);
    return output;
  },
});
