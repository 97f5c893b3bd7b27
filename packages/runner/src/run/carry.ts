import fs from 'node:fs';
import path from 'node:path';
import type { RunResult } from '@vibe/board/internal';
import {
  commitMark,
  HTTP_STATUS,
  isUnfinished,
  messageOf,
  pendingEffect,
  PROCESS_STOPPED,
  Refusal,
  someNames,
  type Answer,
} from '@vibe/core/internal';
import { GitFailure } from '@vibe/git';
import { runSetup } from '../checks/run-checks.ts';
import { underSettingsFor } from '../machine.ts';
import type { RunSession } from './session.ts';
import { Checking } from './checking.ts';
import { attachPages, isTimeToKeep, keepDocuments } from './keeping.ts';
import { lookInRun, verifyGate } from './looking.ts';
import { flagParkedEdits, noteLeft } from './parked-edits.ts';
import { putTrialAside } from './trial.ts';
import { closeTurn, openTurn, takeTurn, TurnStopped } from './turn.ts';
import { Workspace } from './workspace.ts';
import { RunWorktree } from './worktree.ts';
import { checkStepsHere } from './unpushed-steps.ts';

/** Why carrying a run has come to a stop, beyond what the run itself says. */
export interface Halt {
  /** What interrupted it. */
  error?: Refusal;
  step?: RunResult['step'];
}

async function openWorkspace(it: RunSession): Promise<Workspace> {
  const { machine, folder, run } = it;
  if (run.mode !== 'worktree') {
    const { cwd = machine.root } = folder.notes;
    folder.note({ cwd });
    const inPlace = new Workspace(machine, folder, cwd);
    await flagParkedEdits(it, inPlace);
    return inPlace;
  }
  await checkStepsHere(machine.root, run);
  const worktree = new RunWorktree(machine, folder, run);
  const existed = worktree.exists;
  if (!existed) it.notify(...(await worktree.make(run, it.around(worktree.path).mark)));
  const workspace = worktree.workspace();
  await flagParkedEdits(it, workspace, async () => {
    const aside = existed && (await worktree.settle());
    if (aside)
      it.tell('note', `Changes by a step that may not edit were set aside as ${aside.patch}.`);
  });
  const held =
    folder.notes.worktree !== 'set-up' && (await underSettingsFor(machine, await it.task()));
  if (held && held.config().setup) {
    const before = await workspace.mark();
    await runSetup(held, it.around(workspace.cwd), it.tell);
    const after = await workspace.keep(before, `Add what setup made ${commitMark(run.taskId)}\n`);
    const made = before && after ? await workspace.changedFiles(before.tree, after.tree) : [];
    const message = `The setup command changed ${someNames(made)}, which git does not ignore, so that is on the run's branch.`;
    if (made.length > 0) it.notify({ code: 'SETUP_CHANGED_FILES', message });
  }
  folder.note({ worktree: 'set-up' });
  return workspace;
}

/** Takes a run that has passed to review. If a gate refuses, or its work is in two places, it parks. */
async function handIn(it: RunSession): Promise<void> {
  try {
    const { run, notices = [] } = await it.board.handInRun(it.ids);
    it.run = run;
    it.notify(...notices);
  } catch (error) {
    const { code, message, suggestion } = Refusal.from(error);
    if (HTTP_STATUS[code] !== 422 && code !== 'WORK_AMBIGUOUS') throw error;
    await it.advance({ kind: 'refused', why: `${message} ${suggestion}` });
  }
}

async function goOn(it: RunSession, submitted: Answer | undefined): Promise<Halt> {
  const pending = () => pendingEffect(it.run.definition, it.run);
  if (!pending()) return {};
  const [workspace, checking] = [await openWorkspace(it), new Checking()];
  for (let effect = pending(), answer = submitted; effect; effect = pending(), answer = undefined) {
    it.signal.throwIfAborted();
    workspace.checkThere();
    if (effect.kind === 'hand-in') await putTrialAside(it, workspace);
    const keeps = isTimeToKeep(it.run, effect);
    if (keeps) await keepDocuments(it, workspace);
    if (effect.kind === 'checks') {
      await checking.check(it, workspace, effect);
      // They were written as of a run that has passed, and the checks say otherwise.
      if (keeps && it.run.phase !== 'hand-in')
        await keepDocuments(it, workspace, { closing: false });
    } else if (effect.kind === 'verify') await verifyGate(it, workspace);
    else if (effect.kind !== 'role') {
      await workspace.checkSubmodules();
      // So that the card shows the finished work, also where no tester has looked.
      if (it.machine.config().preview) await lookInRun(it, workspace);
      await attachPages(it, { closing: true });
      await handIn(it);
    } else if (it.run.mode !== 'guided') await takeTurn(it, workspace, effect);
    else {
      const [{ taskId }, { number, step }] = [it.run, effect];
      const submits = `Hand that in with submit_step (id "${taskId}", step ${number}, and those keys), or pipe it to \`vibe step ${taskId} --step ${number} --answer -\`. Play this role alone: the next prompt comes back.`;
      const turn = await openTurn(it, workspace, effect, submits);
      if (!answer) return { step: { number, role: step.name, prompt: turn.prompt } };
      await closeTurn(it, workspace, effect, turn, answer);
    }
  }
  const { outcome, parkedOn } = it.run;
  if (outcome === 'failed' || parkedOn === 'approval') await putTrialAside(it, workspace);
  return {};
}

function refusalOf(cause: unknown, { signal }: RunSession): Refusal {
  if (signal.aborted)
    return new Refusal('RUN_INTERRUPTED', PROCESS_STOPPED, '', {
      retryable: true,
    });
  if (cause instanceof GitFailure)
    return new Refusal('GIT_WORKTREE_FAILED', cause.message, 'Put right what git reports.');
  if (cause instanceof Error && 'syscall' in cause)
    return new Refusal(
      'E_STORE_WRITE',
      `${cause.message}.`,
      'Free some disk space, or make that writable.',
    );
  return Refusal.from(cause);
}

/** Leaves a run's files safe: all is committed, and the worktree goes once the run has ended. */
export async function putAway(it: RunSession): Promise<void> {
  const { machine, folder, run } = it;
  const ended = !isUnfinished(run);
  try {
    if (run.mode === 'worktree') {
      const worktree = new RunWorktree(machine, folder, run);
      if (ended) await worktree.remove();
      else if (worktree.exists && folder.notes.turn) await worktree.settle();
      if (!ended && worktree.exists && !folder.notes.leftAt)
        await noteLeft(it, worktree.workspace());
    } else if (!ended && !folder.notes.leftAt && fs.existsSync(folder.notes.cwd ?? ''))
      await noteLeft(it, new Workspace(machine, folder, folder.notes.cwd ?? machine.root));
    if (ended) fs.rmSync(path.join(folder.path, 'snapshots'), { recursive: true, force: true });
  } catch (error) {
    it.notify({
      code: 'WORKTREE_LEFT',
      message: `The run's worktree was left as it is. ${messageOf(error)} vibe doctor --fix tries again.`,
    });
  }
}

/** Carries a run until it ends, parks, is interrupted or, in guided mode, needs its caller. */
export async function carry(it: RunSession, submitted?: Answer): Promise<Halt> {
  let isTakenOver = false;
  try {
    const [{ outcome: was }, halt] = [it.run, await goOn(it, submitted)];
    if (it.run.outcome === 'failed' || (it.run.outcome === 'blocked' && was === 'running'))
      await attachPages(it);
    return halt;
  } catch (thrown) {
    const { cause, spent } =
      thrown instanceof TurnStopped ? thrown : { cause: thrown, spent: undefined };
    const error = refusalOf(cause, it);
    const reason = `${error.message} ${error.suggestion}`.trim();
    // If even this can't be written, the run is seen to be interrupted once its lock is free.
    await it.advance({ kind: 'interrupt', reason, spent }).catch((failure: unknown) => {
      const { code } = Refusal.from(failure);
      isTakenOver = code === 'RUN_ACTIVE';
      if (code === 'TASK_NOT_FOUND') it.run = { ...it.run, outcome: 'aborted' };
    });
    it.tell('note', it.run.reason ?? reason);
    return { error };
  } finally {
    await putAway(it);
    // Another clone may be the one that goes on with it.
    const { mode, outcome, definition, taskId } = it.run;
    if (mode === 'worktree' && outcome !== 'passed' && !definition.mergesNothing && !isTakenOver)
      it.notify(...((await it.machine.team?.shareWork(taskId)) ?? []));
  }
}
