import {
  checkStandings,
  isClosed,
  overallState,
  PAGE_FILES,
  type CheckResult,
  type Task,
  type Verification,
} from '@vibe/core';
import * as z from 'zod/mini';
import type { Call } from '../call.ts';
import { findTask } from '../find-task.ts';
import { operation } from '../operation.ts';
import type { Project } from '../parts.ts';
import type { EvidenceResult } from '../runner.ts';
import { commandResult, detailOf, resultOf } from '../views/task-view.ts';
import { inputs } from './inputs.ts';
import { decodeUpload } from './uploads.ts';

const namesChecks = ({ config }: Project): boolean => Object.keys(config.checks ?? {}).length > 0;

/** What the checks gates need to know of git. It starts processes, so call it outside the lock. */
export async function freshTreesOf(id: string, call: Call, newBranch?: string): Promise<string[]> {
  if (!call.parts.projectAt && !namesChecks(call)) return [];
  const task = await call.read((view) => findTask(view, id));
  const project = call.projectOf(task);
  if (project.broken) throw project.broken;
  if (!namesChecks(project)) return [];
  return (await project.repo?.freshTrees({ ...task, branch: newBranch ?? task.branch })) ?? [];
}

/** How a task's checks stand now. The code goes on changing after a task is closed, and that is no fault. */
export async function evidenceOf(task: Task, call: Call): Promise<EvidenceResult> {
  const project = call.projectOf(task);
  const compares = namesChecks(project) && !isClosed(task.status);
  const fresh = compares ? await project.repo?.freshTrees(task) : undefined;
  const checks = checkStandings(task, project.config, fresh);
  return { state: overallState(checks), checks };
}

/** Tells how a task's checks stand. */
export const getEvidence = operation({
  description:
    "Get whether each of the project's checks is green, red, stale or missing for a task.",
  input: () => z.strictObject({ id: inputs.id }),
  run: async ({ id }, call) => evidenceOf(await call.read((view) => findTask(view, id)), call),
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
