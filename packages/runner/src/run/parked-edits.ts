// Detects edits that were made while a run was stopped, which none of its roles has seen.
import { commitTag, abbreviateList } from '@vibe/core/internal';
import { gitOrNull } from '@vibe/git';
import type { RunSession } from './session.ts';
import type { Workspace } from './workspace.ts';

/** The tree that a run's files had when it stopped. With no note, it is that of the run's last commit, in any clone. */
async function treeWhenStopped(
  { run, folder }: RunSession,
  { cwd }: Workspace,
): Promise<string | null> {
  const { leftAt, turn } = folder.notes;
  if (leftAt) return leftAt;
  if (turn || run.mode !== 'worktree' || run.steps.length === 0) return null;
  const last = [
    'log',
    '-1',
    '--no-show-signature',
    '--format=%T',
    '-F',
    `--grep=${commitTag(run.taskId)}`,
  ];
  return (await gitOrNull(cwd, [...last, 'HEAD', `^${run.base}`])) || `${run.base}^{tree}`;
}

/** Notes where a run's files stand as it stops, unless a role is in the middle of its turn. */
export async function noteStoppedTree(
  { folder, run }: RunSession,
  workspace: Workspace,
): Promise<void> {
  const isAtTurn = run.mode === 'guided' && run.outcome === 'running';
  folder.note({ leftAt: isAtTurn ? undefined : (await workspace.currentState())?.tree });
}

/** Runs `settle`, which keeps what a stopped run's files hold, and flags what has changed since it stopped. */
export async function flagParkedEdits(
  session: RunSession,
  workspace: Workspace,
  settle?: () => Promise<void>,
): Promise<void> {
  const stoppedTree = await treeWhenStopped(session, workspace);
  await settle?.();
  const now = stoppedTree && (await workspace.currentState());
  const files = stoppedTree && now ? await workspace.changedFiles(stoppedTree, now.tree) : [];
  if (files.length > 0) {
    const remark = `Changed while the run was parked, and not reviewed by its roles: ${abbreviateList(files)}.`;
    await session.advance({ kind: 'remarked', remark });
  }
  if (session.folder.notes.leftAt) session.folder.note({ leftAt: undefined });
}
