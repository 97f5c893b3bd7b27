import type * as z from 'zod/mini';
import type { Who } from './calls/call.ts';
import type { Clone } from './calls/clone-call.ts';
import { runBesideStore, runInClone } from './calls/pipeline.ts';
import type { BoardOptions, LocalMode } from './modes.ts';
import type { Operation, Success } from './operation.ts';
import { getChat, listQuestions } from './operations/admin/chat.ts';
import { checkBoard } from './operations/admin/doctor.ts';
import { configureSandbox } from './operations/admin/sandbox.ts';
import { changeChecks, getSettings, updateSettings } from './operations/admin/settings.ts';
import {
  getDispatcher,
  listDispatches,
  recordPause,
  startDispatcher,
  stopDispatcher,
  surveyDispatch,
} from './operations/dispatch/dispatcher.ts';
import { closeEpic, getEpic, surveyEpic } from './operations/dispatch/epic.ts';
import { addSubtasks } from './operations/dispatch/subtasks.ts';
import { getBrief } from './operations/overview/brief.ts';
import { getChanges, listCards, listMonths } from './operations/overview/cards.ts';
import { getGraph } from './operations/overview/graph.ts';
import { getInbox } from './operations/overview/inbox.ts';
import { getInsights } from './operations/overview/insights.ts';
import { getProject } from './operations/overview/project.ts';
import { searchTasks } from './operations/overview/search.ts';
import { filePlan } from './operations/plans/plan.ts';
import { getLastChange, listClaims, readTasks } from './operations/review/clone-queries.ts';
import { commitTask, recordBranch } from './operations/review/commit.ts';
import { getEvidence, recordChecks, recordVerification } from './operations/review/evidence.ts';
import { recordProof } from './operations/review/proof.ts';
import { listRounds, resolveComment } from './operations/review/rounds.ts';
import { advanceAccept, recordAcceptance, requestChanges } from './operations/review/review.ts';
import {
  listPullRequests,
  recordPullRequest,
  recordReworkPush,
} from './operations/review/pull-requests.ts';
import { getIteration, readDocument } from './operations/runs/iteration.ts';
import { advanceRun, beginRun, handInRun } from './operations/runs/run-ledger.ts';
import { runnerOperations } from './operations/runs/runner.ts';
import { getRun, listRuns } from './operations/runs/runs.ts';
import { addAnnotation, attachToAnnotation, listPins } from './operations/tasks/annotations.ts';
import { chooseVariant } from './operations/tasks/variant-choice.ts';
import { attachFile, readAttachment } from './operations/tasks/attachments.ts';
import { claimNextTask, peekNextTask } from './operations/tasks/claim.ts';
import {
  addComment,
  answerQuestion,
  listComments,
  requestDecision,
} from './operations/tasks/conversation.ts';
import { createTask } from './operations/tasks/create.ts';
import { deleteTask, undeleteTask } from './operations/tasks/delete.ts';
import { editComment } from './operations/tasks/edit-comment.ts';
import { reindexSortKeys } from './operations/tasks/order.ts';
import { updateTask, updateTasks } from './operations/tasks/update.ts';
import { getTask, listTasks } from './operations/tasks/read.ts';
import { redactTask } from './operations/tasks/redact.ts';
import { undoWrites } from './operations/tasks/undo.ts';
import { waitForDecision } from './operations/tasks/waiting.ts';
import { pullBoard, pushBoard } from './operations/transfer/exchange.ts';
import { exportSettings, listHistories, readStoredFile } from './operations/transfer/export.ts';
import { findImports, importBoard, importRecords } from './operations/transfer/import.ts';

/** Every operation, by name. */
export const operations = {
  getProject,
  getChanges,
  listTasks,
  listCards,
  listMonths,
  searchTasks,
  getGraph,
  getInbox,
  getInsights,
  getSettings,
  updateSettings,
  changeChecks,
  configureSandbox,
  getTask,
  readTasks,
  listClaims,
  getLastChange,
  createTask,
  filePlan,
  updateTask,
  updateTasks,
  requestChanges,
  advanceAccept,
  recordAcceptance,
  recordPullRequest,
  recordReworkPush,
  listPullRequests,
  recordBranch,
  pushBoard,
  pullBoard,
  exportSettings,
  findImports,
  importBoard,
  importRecords,
  listHistories,
  readStoredFile,
  deleteTask,
  undeleteTask,
  undoWrites,
  claimNextTask,
  peekNextTask,
  addComment,
  editComment,
  redactTask,
  listComments,
  requestDecision,
  answerQuestion,
  waitForDecision,
  listQuestions,
  getChat,
  getBrief,
  getDispatcher,
  listDispatches,
  startDispatcher,
  stopDispatcher,
  surveyDispatch,
  recordPause,
  getEpic,
  surveyEpic,
  closeEpic,
  addSubtasks,
  attachFile,
  readAttachment,
  commitTask,
  reindexSortKeys,
  checkBoard,
  getEvidence,
  recordChecks,
  recordProof,
  listRounds,
  resolveComment,
  recordVerification,
  addAnnotation,
  attachToAnnotation,
  chooseVariant,
  listPins,
  listRuns,
  getRun,
  getIteration,
  readDocument,
  beginRun,
  advanceRun,
  handInRun,
  ...runnerOperations,
};

/** The name of an operation. */
export type OperationName = keyof typeof operations;

/** The input type of the named operation. */
export type InputOf<Name extends OperationName> = z.input<
  ReturnType<(typeof operations)[Name]['input']>
>;

/** The result type of the named operation. */
export type OutputOf<Name extends OperationName> = Success<
  Awaited<ReturnType<(typeof operations)[Name]['run']>>
>;

/** A board as one caller sees it. Input is checked on arrival, and a refusal is thrown. */
export type Board = { [Name in OperationName]: (input: InputOf<Name>) => Promise<OutputOf<Name>> };

/** An open board, for any number of callers. */
export interface BoardHost {
  /** Returns the board for the named agent or, with no agent, for a person (by default the board's own). */
  as(agent?: string, person?: string, limits?: Pick<Who, 'tokenless'>): Board;
  /** Calls `onChange` soon after any writer may have changed the board. Returns a function that stops watching. */
  watch(onChange: () => void): () => void;
  close(): Promise<void>;
}

/** Calls an operation with input that has not been checked, as it comes from a request. */
export function callOperation<Name extends OperationName>(
  board: Board,
  name: Name,
  input: unknown,
): Promise<OutputOf<Name>> {
  return board[name](input as InputOf<Name>);
}

/** Builds a `Board` that forwards each operation's name and input to `run`. */
export function boardOf(run: (name: OperationName, input: unknown) => Promise<object>): Board {
  const names = Object.keys(operations) as OperationName[];
  return Object.fromEntries(
    names.map((name) => [name, (input: unknown) => run(name, input)]),
  ) as Board;
}

/** Returns an operation's key in `operations`. */
export function nameOfOperation(wanted: Operation): OperationName {
  return (Object.keys(operations) as OperationName[]).find(
    (name) => operations[name] === wanted,
  ) as OperationName;
}

/** Opens a board on a store. It has every operation that needs neither git nor a process. */
export function createBoard(options: BoardOptions): BoardHost {
  const board = { ...options, mode: { kind: 'library' } } as const;
  return {
    as: (agent, person) =>
      boardOf(
        async (name, input) =>
          (await runBesideStore(board, operations[name], input, { agent, person })).answer,
      ),
    watch: (onChange) => options.store.watch(onChange),
    close: () => options.store.close(),
  };
}

/** Builds `BoardHost.as` for a clone, whether its store is local or on a team server. */
export function callersOf(clone: Clone): BoardHost['as'] {
  return (agent, person, limits) =>
    boardOf((name, input) =>
      runInClone(clone, operations[name], input, { agent, person, ...limits }),
    );
}

/** Opens a board whose store is on the same machine as its clone. */
export function createLocalBoard(options: BoardOptions, mode: LocalMode): BoardHost {
  const clone: Clone = {
    mode,
    config: options.config,
    team: undefined,
    send: (operation, input, who, facts) =>
      runBesideStore({ ...options, mode }, operation, input, who, facts),
  };
  return { ...createBoard(options), as: callersOf(clone) };
}
