// The operations that need git as well as the board. The server does the one part, and the clone the other.
import { isClosed, type Task } from '@vibe/core';
import type * as z from 'zod/mini';
import type { InputOf, OperationName, operations, OutputOf } from '../board.ts';
import { placed } from '../operations/annotations.ts';
import type { Edit } from '../operations/change.ts';
import { makeWorktree } from '../operations/claim.ts';
import { commitFor, requireRepo } from '../operations/commit.ts';
import { evidenceOf } from '../operations/evidence.ts';
import {
  followMove,
  keepFirstHandIn,
  moveOfRun,
  noteSentBack,
  taskToBeAdded,
  withHandIns,
  type WorkMove,
} from '../operations/hand-in.ts';
import { readSource } from '../operations/import.ts';
import { projectPath } from '../operations/paths.ts';
import { DEFAULT_WAIT_SEC } from '../operations/waiting.ts';
import type { Errand } from './errand.ts';
import type { Facts } from './link.ts';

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

/** Sends a write that may move tasks to review or done, with what git says of their work. */
function sendMoves<Name extends OperationName>(
  name: Name,
  input: InputOf<Name> & object,
  moves: readonly WorkMove[],
  { ask, rehearse, call }: Errand,
): Promise<OutputOf<Name>> {
  return withHandIns(moves, call, (gathered, writing) => {
    const entries = [...gathered].map(([id, { config, work, freshTrees }]) => [
      id,
      { work, freshTrees, checks: config.checks },
    ]);
    const facts: Facts = { moves: Object.fromEntries(entries) };
    return (writing === call ? ask(name, input, facts) : rehearse(name, input, facts)) as Promise<
      OutputOf<Name>
    >;
  });
}

/** Sends edits, and does the git work around those that move a task. */
async function sendEdits<Name extends 'updateTask' | 'updateTasks'>(
  name: Name,
  input: InputOf<Name>,
  edits: readonly (Edit & { id: string })[],
  errand: Errand,
): Promise<OutputOf<Name>> {
  const { call } = errand;
  const moves: WorkMove[] = [];
  for (const edit of edits.filter(
    ({ status, release, discardReason }) => status ?? release ?? discardReason,
  ))
    moves.push({ task: await taskOf(edit.id, errand), edit });
  const output = await sendMoves(name, input, moves, errand);
  for (const { task: before, edit } of call.dryRun ? [] : moves) {
    const task = 'task' in output ? output.task : await taskOf(before.id, errand);
    await call.parts.repo?.trackClaim(task, task.claim?.at !== before.claim?.at);
    if (before.status !== task.status)
      await followMove(task, { from: before.status, to: task.status }, edit, call);
  }
  return output;
}

/** Notes the state of the checkout after a write that may have claimed its task, or given it up. */
async function tracked<Output extends object>(output: Output, { call }: Errand): Promise<Output> {
  const { task, begun } = output as { task?: Task | null; begun?: { task: Task } | null };
  const moved = task ?? begun?.task;
  if (moved && !call.dryRun) await call.parts.repo?.trackClaim(moved, true);
  return output;
}

/** Work that is in review with no hand-in may be in another clone, and the server has the last word on it. */
const isJudgedHere = ({ status, handIn }: Task): boolean =>
  status === 'review' ? handIn !== undefined : !isClosed(status);

/** How a clone carries those out. */
export const GIT_SIDE: Handlers = {
  async createTask(raw, errand, edit) {
    const move = { task: taskToBeAdded(edit, errand.call), edit };
    const created = await sendMoves('createTask', withPaths(raw, errand), [move], errand);
    await keepFirstHandIn(created.task, errand.call);
    return tracked(created, errand);
  },
  updateTask: (raw, errand, edit) =>
    sendEdits('updateTask', withPaths(raw, errand), [edit], errand),
  updateTasks(raw, errand, { edits }) {
    const input = { ...raw, edits: raw.edits.map((one) => withPaths(one, errand)) };
    return sendEdits('updateTasks', input, edits, errand);
  },
  async requestChanges(raw, { ask, call }) {
    const result = await ask('requestChanges', raw);
    await noteSentBack(result.task, call);
    return result;
  },
  requestDecision: async (raw, errand) => tracked(await errand.ask('requestDecision', raw), errand),
  beginRun: async (raw, errand) => tracked(await errand.ask('beginRun', raw), errand),
  advanceRun: async (raw, errand) => tracked(await errand.ask('advanceRun', raw), errand),
  recordAcceptance: async (raw, errand) =>
    tracked(await errand.ask('recordAcceptance', raw), errand),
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
    return isJudgedHere(task)
      ? evidenceOf(task, errand.call, { asksBase: true })
      : errand.ask('getEvidence', raw);
  },
  getProject: async (raw, { ask, call }) => ({
    ...(await ask('getProject', raw)),
    root: call.parts.root ?? null,
    settings: call.config,
    // Its page is served here, to one person, with none of the server's own pages.
    team: false,
  }),

  async claimNextTask(raw, errand, { worktree }) {
    const { ask, call, link } = errand;
    const planner =
      worktree && (await requireRepo(call.projectOf({}), 'GIT_WORKTREE_FAILED').worktreePlanner());
    const claimed = await ask('claimNextTask', { ...raw, worktree: undefined });
    const { task } = claimed;
    if (task) await link.fetchFiles(task);
    if (!task || !planner) return tracked(claimed, errand);
    // Its earlier work may have been done in another clone.
    if (task.branch ?? task.handIn) await link.fetchWork(task.id);
    const [{ id }, plan] = [task, planner(task)];
    const { branch, base = task.base, startCommit, key } = plan;
    if (!call.dryRun) {
      await makeWorktree(plan, () => ask('updateTask', { id, release: true }));
      await ask('recordBranch', { id, branch, base, startCommit, worktree: key });
    }
    const claim = task.claim && { ...task.claim, worktree: key };
    return tracked(
      { ...claimed, task: { ...task, branch, base, claim }, worktree: plan.path },
      errand,
    );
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
    const { task, run } = await errand.ask('getRun', { id: raw.id, runId: raw.runId });
    const move = moveOfRun(task, run, errand.call.config);
    return tracked(await sendMoves('handInRun', raw, [move], errand), errand);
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
    errand,
    { timeoutSec = DEFAULT_WAIT_SEC, patienceSec = timeoutSec },
  ) {
    const { ask, call } = errand;
    for (let [left, patience] = [timeoutSec, patienceSec]; ; patience -= LONGEST_WAIT_SEC) {
      const slice = Math.min(patience, LONGEST_WAIT_SEC);
      const waited = await ask('waitForDecision', { id, timeoutSec: left, patienceSec: slice });
      if (!('pending' in waited) || patience <= slice || call.parts.closing?.aborted)
        return tracked(waited, errand);
      left = waited.timeoutSec;
    }
  },
};
