// The one way in which work reaches review or done: for claims and runs, on a local board and online.
import {
  leavesNoCode,
  Refusal,
  runName,
  sendBackNotices,
  type Config,
  type Context,
  type Move,
  type Run,
  type Status,
  type Task,
} from '@vibe/core';
import type { Call } from '../call.ts';
import type { WorkQuery, WorkTask } from '../repo.ts';
import type { Edit } from './change.ts';
import { branchForClaim, commitBeforeHandIn, pushAfterHandIn } from './commit.ts';
import { projectPath } from './paths.ts';
import { uploadsOf } from './uploads.ts';

/** What `decide` needs from git to judge a move. */
export type WorkFacts = Pick<Context, 'work' | 'freshTrees'> & { config: Config };

/** A move of one task. With `run`, it is that run's hand-in. */
export interface WorkMove {
  task: WorkTask & Pick<Task, 'workspace'>;
  edit: Edit;
  run?: Run;
}

/** The facts for each move of a write, by task. A task that is being added has the empty id. */
export type FactsByTask = ReadonlyMap<string, WorkFacts>;

/** Whether an edit makes a move that is judged by the task's work. */
export const isJudgedByWork = ({ status }: { status?: Status }): boolean =>
  status === 'review' || status === 'done';

/** A task that is about to be added, as git's side sees it. */
export function taskToBeAdded(edit: Edit & { title: string }, call: Call): WorkMove['task'] {
  return {
    id: '',
    title: edit.title,
    type: edit.type ?? 'Task',
    status: 'todo',
    createdAt: new Date(call.now()).toISOString(),
    workspace: edit.workspace ?? null,
    claim: null,
    run: null,
    branch: null,
    base: null,
    checks: [],
    attachments: [],
  };
}

/** The move with which a run hands in. A run in its own worktree has committed its work already. */
export function moveOfRun(task: Task, run: Run, { autoCommit }: Config): WorkMove {
  const commits = autoCommit && run.mode !== 'worktree' && !run.definition.mergesNothing;
  return { task, run, edit: { status: 'review', ...(commits && { commitMessage: task.title }) } };
}

/** A task as the edit leaves it, as far as that bears on where its work is. */
function editedTask({ task, edit, run }: WorkMove): WorkMove['task'] {
  return {
    ...task,
    type: edit.type ?? task.type,
    branch: edit.branch ?? task.branch,
    // A run that began before tasks recorded this still knows it.
    startCommit: task.startCommit ?? (run?.continues ? null : run?.base),
  };
}

/** A move that changes no status only reorders the task, unless it hands in newer work. */
function needsFacts({ task, edit }: WorkMove): boolean {
  if (edit.status !== task.status) return isJudgedByWork(edit);
  return edit.status === 'review' && !(edit.before ?? edit.after);
}

/** Whether all work on a task was a run's, in a worktree whose branch is not merged. No checkout has any then. */
const hasWorkedOnlyApart = ({ run, branch, status, claim }: WorkTask): boolean =>
  run?.mode === 'worktree' && !branch && (status === 'review' || claim?.by === runName(run.id));

/** Whether a move records a hand-in whose commits must be kept. One from review to done has its own already. */
function freezes({ task, edit, run }: WorkMove): boolean {
  if (!task.id || (run && leavesNoCode(task, run))) return false;
  return edit.status === 'review' || task.status !== 'review';
}

async function gatherFacts(move: WorkMove, call: Call): Promise<WorkFacts> {
  const { edit, run } = move;
  const uploads = await uploadsOf(edit);
  const attachments = [...move.task.attachments, ...uploads.map(({ attachment }) => attachment)];
  const task = { ...editedTask(move), attachments };
  const project = call.projectOf(task);
  const isPersonClosing = edit.status === 'done' && !call.agent;
  if (project.broken && !isPersonClosing) throw project.broken;
  const { repo } = project;
  const hasHadWork = task.workSince ?? task.branch ?? task.handIn;
  if (!repo || (isPersonClosing && !hasHadWork)) return { config: project.config };

  const config = await repo.settingsFor(task, project.config);
  const query: WorkQuery = {
    branch: edit.branch,
    files: (edit.addFiles ?? edit.files)?.map((file) => projectPath(file, project)),
    byAgent: call.agent !== undefined,
    isForReview: edit.status === 'review',
    lenient: isPersonClosing || run?.definition.mergesNothing,
    onlyItsBranch: run?.mode === 'worktree' && !run.definition.mergesNothing,
    checks: config.checks,
    until: hasWorkedOnlyApart(task) ? task.createdAt : undefined,
  };
  const work = await repo.findWork(task, query).catch((error: unknown) => {
    // A person may close a task whatever state its repo is in.
    if (isPersonClosing && error instanceof Refusal) return null;
    throw error;
  });
  if (work) return { config, work };
  return { config, freshTrees: isPersonClosing ? [] : await repo.freshTrees(task) };
}

/**
 * Makes a write that may move tasks to review or done. It gathers git's facts, has `write` store the
 * moves under the gates, and keeps each hand-in's commits. Whatever can't be taken back, such as a commit
 * that the settings ask for or a push to a team, follows a rehearsal, for which `write` is given a dry call.
 */
export async function withHandIns<T>(
  moves: readonly WorkMove[],
  call: Call,
  write: (facts: FactsByTask, call: Call) => Promise<T>,
): Promise<T> {
  const judged = moves.filter(needsFacts);
  const facts = new Map<string, WorkFacts>();
  for (const move of judged) facts.set(move.task.id, await gatherFacts(move, call));
  const { ledger, team } = call.parts;
  if (call.dryRun || team?.ownGit) return write(facts, call);

  const merging = judged.filter((move) => freezes(move) && move.edit.status === 'review');
  const committing = merging.filter(
    ({ edit }) => edit.commitMessage ?? (edit.branch && call.config.createBranch),
  );
  const sharing = ledger?.share ? merging : [];
  if (committing.length > 0 || sharing.length > 0) await write(facts, call.rehearsal());
  for (const move of committing) {
    const handIn = facts.get(move.task.id)?.work?.handIn;
    const base = await commitBeforeHandIn(editedTask(move), move.edit, handIn, call);
    // A hook may have changed the files, and they are then not those that were checked.
    const task = { ...move.task, base: base ?? move.task.base };
    facts.set(task.id, await gatherFacts({ ...move, task }, call));
  }
  const keep = async ({ task }: WorkMove): Promise<void> => {
    const handIn = facts.get(task.id)?.work?.handIn;
    if (handIn) await call.projectOf(task).repo?.keepHandIn(task.id, handIn);
  };
  for (const move of sharing) {
    const handIn = facts.get(move.task.id)?.work?.handIn;
    await keep(move);
    if (handIn) call.notify(...((await ledger?.share?.(move.task.id, handIn)) ?? []));
  }

  const result = await write(facts, call);
  for (const move of judged.filter(freezes)) if (!sharing.includes(move)) await keep(move);
  for (const move of merging) await pushAfterHandIn(editedTask(move), call);
  return result;
}

/** Keeps the commits of a task that was added straight to review or done, once it has its id. */
export async function keepFirstHandIn(task: Task, call: Call): Promise<void> {
  const { id, handIn } = task;
  if (!handIn?.commit || call.dryRun) return;
  await call.projectOf(task).repo?.keepHandIn(id, handIn);
  call.notify(...((await call.parts.ledger?.share?.(id, handIn)) ?? []));
}

/** Tells whoever has taken a task out of review if some of its work stays on the base. */
export async function noteSentBack(task: Task, call: Call): Promise<void> {
  const { handIn, status } = task;
  if (!handIn || status === 'review' || status === 'done' || call.parts.team?.ownGit) return;
  const since = await call.projectOf(task).repo?.sinceHandIn({ ...task, status: 'review' }, handIn);
  call.notify(...sendBackNotices(task, since?.onBase));
}

/** The git work that follows a saved move. Whatever fails here is a notice. */
export async function followMove(
  task: Task,
  move: Move | undefined,
  edit: Edit,
  call: Call,
): Promise<void> {
  if (move?.to === 'in-progress') await branchForClaim(task, edit, call);
  if (move?.from === 'review') await noteSentBack(task, call);
}
