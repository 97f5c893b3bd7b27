// The operations that need git as well as the board. The server does the one part, and the clone the other.
import { isClosed, type Task } from '@vibe/core';
import type * as z from 'zod/mini';
import type { InputOf, OperationName, operations } from '../board.ts';
import { placed } from '../operations/annotations.ts';
import type { Edit } from '../operations/change.ts';
import { makeWorktree } from '../operations/claim.ts';
import { commitFor, followWithGit, requireRepo } from '../operations/commit.ts';
import { meetsGates } from '../operations/edit.ts';
import { evidenceOf } from '../operations/evidence.ts';
import { readSource } from '../operations/import.ts';
import { projectPath } from '../operations/paths.ts';
import { followHandIn } from '../operations/run-ledger.ts';
import { DEFAULT_WAIT_SEC } from '../operations/waiting.ts';
import type { Errand } from './errand.ts';

type Parsed<Name extends OperationName> = z.output<ReturnType<(typeof operations)[Name]['input']>>;

/** `raw` is the input as it was given, which is what the server takes. */
export type Handlers = {
  [Name in OperationName]?: (
    raw: InputOf<Name>,
    errand: Errand,
    input: Parsed<Name>,
  ) => Promise<object>;
};

/** A proxy may end a request that is silent for longer. */
const LONGEST_WAIT_SEC = 20;

function withPaths<Given extends Pick<Edit, 'files' | 'addFiles' | 'removeFiles'>>(
  given: Given,
  { call }: Errand,
): Given {
  const lists = (['files', 'addFiles', 'removeFiles'] as const).flatMap((name) =>
    given[name] ? [[name, given[name].map((file) => projectPath(file, call.projectOf({})))]] : [],
  );
  return { ...given, ...Object.fromEntries(lists) };
}

const taskOf = async (id: string, { ask }: Errand): Promise<Task> =>
  (await ask('getTask', { id })).task;

async function freshTreesOf(task: Task, { call }: Errand, branch = task.branch): Promise<string[]> {
  return (await call.parts.repo?.freshTrees({ ...task, branch })) ?? [];
}

/** Sends edits with the trees that their gates need, and then does the git work that follows them. */
async function edited<Output>(
  edits: (Edit & { id: string })[],
  errand: Errand,
  send: (facts: { freshTrees: string[] }) => Promise<Output>,
): Promise<Output> {
  const { call, link } = errand;
  const [moving, freshTrees]: [[Edit, Task][], string[]] = [[], []];
  for (const edit of edits.filter(({ status, commitMessage }) => status ?? commitMessage)) {
    const task = await taskOf(edit.id, errand);
    moving.push([edit, task]);
    if (meetsGates(edit, call)) freshTrees.push(...(await freshTreesOf(task, errand, edit.branch)));
  }
  const output = await send({ freshTrees });
  for (const [edit, before] of call.dryRun ? [] : moving) {
    const task = { ...before, branch: edit.branch ?? before.branch };
    await followWithGit(task, edit.status === before.status ? undefined : edit.status, edit, call);
    if (edit.status === 'review') call.notify(...(await link.shareWork(task.id)));
  }
  return output;
}

/** Work that has been handed in may be in another clone, and the server has the last word on it. */
const isJudgedHere = ({ status }: Task): boolean => status !== 'review' && !isClosed(status);

/** How a clone carries those out. */
export const GIT_SIDE: Handlers = {
  createTask: (raw, errand) => errand.ask('createTask', withPaths(raw, errand)),
  updateTask: (raw, errand, edit) =>
    edited([edit], errand, (facts) => errand.ask('updateTask', withPaths(raw, errand), facts)),
  updateTasks: (raw, errand, { edits }) =>
    edited(edits, errand, (facts) =>
      errand.ask(
        'updateTasks',
        { ...raw, edits: raw.edits.map((one) => withPaths(one, errand)) },
        facts,
      ),
    ),
  listTasks: (raw, { ask, call }, { filePath }) =>
    ask('listTasks', { ...raw, filePath: filePath && projectPath(filePath, call.projectOf({})) }),

  async getTask(raw, { ask, call, link }) {
    const found = await ask('getTask', raw);
    await link.fetchFiles(found.task);
    const evidence = isJudgedHere(found.task) && (await evidenceOf(found.task, call));
    return { ...found, ...(evidence && evidence.state && { evidence }) };
  },
  async getEvidence(raw, errand) {
    const task = await taskOf(raw.id, errand);
    return isJudgedHere(task) ? evidenceOf(task, errand.call) : errand.ask('getEvidence', raw);
  },
  getProject: async (raw, { ask, call }) => ({
    ...(await ask('getProject', raw)),
    root: call.parts.root ?? null,
    settings: call.config,
    // Its page is served here, to one person, with none of the server's own pages.
    team: false,
  }),

  async claimNextTask(raw, { ask, call, link }, { worktree }) {
    const planner =
      worktree && (await requireRepo(call.projectOf({}), 'GIT_WORKTREE_FAILED').worktreePlanner());
    const claimed = await ask('claimNextTask', { ...raw, worktree: undefined });
    const { task } = claimed;
    if (task) await link.fetchFiles(task);
    if (!task || !planner) return claimed;
    // Its earlier work may have been done in another clone.
    if (task.branch) await link.fetchWork();
    const [{ id }, plan] = [task, planner(task)];
    const { branch, base = task.base, key } = plan;
    if (!call.dryRun) {
      await makeWorktree(plan, () => ask('updateTask', { id, release: true }));
      await ask('recordBranch', { id, branch, base, worktree: key });
    }
    const claim = task.claim && { ...task.claim, worktree: key };
    return { ...claimed, task: { ...task, branch, base, claim }, worktree: plan.path };
  },
  async commitTask({ id, message }, errand) {
    const task = await taskOf(id, errand);
    const done = await commitFor(task, message, errand.call);
    if (done.commit && task.status === 'review')
      errand.call.notify(...(await errand.link.shareWork(task.id)));
    return done;
  },

  async getRun(raw, { ask, link }) {
    const found = await ask('getRun', raw);
    if (raw.history) await link.fetchFiles(found.task);
    return found;
  },
  async handInRun(raw, errand) {
    const freshTrees = await freshTreesOf(await taskOf(raw.id, errand), errand);
    const result = await errand.ask('handInRun', raw, { freshTrees });
    await followHandIn(result.run, result.task, errand.call);
    return result;
  },
  surveyUnattended: (raw, { ask, link }) =>
    ask('surveyUnattended', raw, { goneRuns: link.goneRuns() }),
  getInbox: (raw, { ask, link }) => ask('getInbox', raw, { goneRuns: link.goneRuns() }),

  async getBrief(raw, { ask, call, link }) {
    const [latest] = (await ask('listCards', { sort: 'changed', descending: true, limit: 1 }))
      .cards;
    const changed = latest && (await call.parts.repo?.changedSince(latest.updatedAt));
    return ask('getBrief', raw, { changed, goneRuns: link.goneRuns() });
  },
  async addAnnotation(raw, { ask, call }, { annotation }) {
    const { source } = annotation;
    const located = source && { ...source, file: await placed(source.file, call) };
    return ask('addAnnotation', { ...raw, annotation: { ...annotation, source: located } });
  },

  // The source is read here, so that its secrets never leave this machine.
  async importBoard(_raw, { ask, call }, input) {
    const { files, skipped, warnings, unknownStatuses, ...records } = await readSource(input, call);
    for (const [file, read] of call.dryRun ? [] : files) {
      const contentB64 = Buffer.from(read()).toString('base64');
      await ask('importRecords', { format: records.format, files: [{ file, contentB64 }] });
    }
    const done = await ask('importRecords', { ...records, dryRun: input.dryRun });
    return {
      ...done,
      skipped: [...skipped, ...done.skipped],
      warnings: [...warnings, ...done.warnings],
      unknownStatuses: [...unknownStatuses],
    };
  },

  async waitForDecision(
    { id },
    { ask, call },
    { timeoutSec = DEFAULT_WAIT_SEC, patienceSec = timeoutSec },
  ) {
    for (let [left, patience] = [timeoutSec, patienceSec]; ; patience -= LONGEST_WAIT_SEC) {
      const slice = Math.min(patience, LONGEST_WAIT_SEC);
      const waited = await ask('waitForDecision', { id, timeoutSec: left, patienceSec: slice });
      if (!('pending' in waited) || patience <= slice || call.parts.closing?.aborted) return waited;
      left = waited.timeoutSec;
    }
  },
};
