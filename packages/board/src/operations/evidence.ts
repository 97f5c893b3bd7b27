import {
  checkStandings,
  handInStandings,
  isClosed,
  overallState,
  PAGE_FILES,
  type CheckResult,
  type CheckStanding,
  type Config,
  type Task,
  type Verification,
} from '@vibe/core';
import * as z from 'zod/mini';
import type { Call } from '../call.ts';
import { findTask } from '../find-task.ts';
import { operation } from '../operation.ts';
import type { EvidenceResult } from '../runner.ts';
import { commandResult, detailOf, resultOf } from '../views/task-view.ts';
import { inputs } from './inputs.ts';
import { decodeUpload } from './uploads.ts';

/** The checks that a task's evidence is held to. */
async function checksFor(task: Task, call: Call, asksBase: boolean): Promise<Config['checks']> {
  const { config, repo } = call.projectOf(task);
  const { checks } = (asksBase && (await repo?.settingsFor(task, config))) || config;
  if (checks || !call.parts.team) return checks;
  // A team's board that names no checks leaves them to the repo, and knows them only by their evidence.
  return Object.fromEntries(task.checks.map(({ name, command }) => [name, command]));
}

async function standingsOf(task: Task, call: Call, asksBase: boolean): Promise<CheckStanding[]> {
  const config = { checks: await checksFor(task, call, asksBase) };
  const { status, handIn, merge, waiver } = task;
  if (Object.keys(config.checks ?? {}).length === 0) return [];
  // The evidence of an accepted merge is that of the merged tree.
  const mergeWasChecked = merge && merge.how !== 'pr' && !waiver;
  if (handIn && !mergeWasChecked && (status === 'review' || status === 'done'))
    return handInStandings({ ...task, handIn }, config);
  const fresh = isClosed(status) ? undefined : await call.projectOf(task).repo?.freshTrees(task);
  return checkStandings(task, config, fresh);
}

/**
 * How a task's checks stand: for its hand-in once it has been handed in, and until then for its work as it
 * is. Asking its base for the checks starts git, so by default that waits until there has been work.
 */
export async function evidenceOf(
  task: Task,
  call: Call,
  { asksBase = task.workSince !== undefined || task.checks.length > 0 } = {},
): Promise<EvidenceResult> {
  const checks = await standingsOf(task, call, asksBase);
  return { state: overallState(checks), checks };
}

/** Tells how a task's checks stand. */
export const getEvidence = operation({
  description:
    "Get whether each of the project's checks is green, red, stale or missing for a task.",
  input: () => z.strictObject({ id: inputs.id }),
  run: async ({ id }, call) =>
    evidenceOf(await call.read((view) => findTask(view, id)), call, { asksBase: true }),
});

/** Stores evidence. It is for the runner alone: no surface takes a caller's word for a check. */
export const recordChecks = operation({
  description: 'Record what the checks gave.',
  input: () =>
    z.strictObject({ id: inputs.id, checks: z.custom<CheckResult[]>(), dryRun: inputs.dryRun }),
  run: ({ id, checks }, call) => commandResult(id, { kind: 'record-checks', checks }, call),
});

/** Stores a look at a task's element. Like `recordChecks`, it is for the runner alone. */
export const recordVerification = operation({
  description: "Record what a task's element looks like now.",
  input: () =>
    z.strictObject({
      id: inputs.id,
      verification: z.custom<Verification>(),
      pictureB64: z.optional(z.string()),
      dryRun: inputs.dryRun,
    }),
  async run({ id, verification, pictureB64 }, call) {
    const upload = pictureB64
      ? await decodeUpload({ filename: PAGE_FILES.after, contentB64: pictureB64 })
      : undefined;
    const task = await call.write(async (writer) => {
      if (upload) await writer.putFile(upload.attachment.file, upload.bytes);
      await call.apply(writer, await findTask(writer, id), {
        kind: 'record-verification',
        verification,
        picture: upload?.attachment,
      });
      return detailOf(writer, id, call);
    });
    return resultOf(task, call, { commits: false });
  },
});
