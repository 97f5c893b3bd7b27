// Notices what was changed while a run was not going, which none of its roles has seen being made.
import { commitMark, someNames } from '@vibe/core/internal';
import { gitOrNull } from '@vibe/git';
import type { RunSession } from './session.ts';
import type { Workspace } from './workspace.ts';

/** The tree that a run's files had when it stopped. With no note, its last commit tells, in any clone. */
async function treeWhenLeft(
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
    `--grep=${commitMark(run.taskId)}`,
  ];
  return (await gitOrNull(cwd, [...last, 'HEAD', `^${run.base}`])) || `${run.base}^{tree}`;
}

/** Notes where a run's files stand as it stops, unless a role is in the middle of its turn. */
export async function noteLeft({ folder, run }: RunSession, workspace: Workspace): Promise<void> {
  const isAtTurn = run.mode === 'guided' && run.outcome === 'running';
  folder.note({ leftAt: isAtTurn ? undefined : (await workspace.mark())?.tree });
}

/** Runs `settle`, which keeps what a stopped run's files hold, and flags what has changed since it stopped. */
export async function flagParkedEdits(
  it: RunSession,
  workspace: Workspace,
  settle?: () => Promise<void>,
): Promise<void> {
  const left = await treeWhenLeft(it, workspace);
  await settle?.();
  const now = left && (await workspace.mark());
  const files = left && now ? await workspace.changedFiles(left, now.tree) : [];
  if (files.length > 0) {
    const remark = `Changed while the run was parked, and not reviewed by its roles: ${someNames(files)}.`;
    await it.advance({ kind: 'remarked', remark });
  }
  if (it.folder.notes.leftAt) it.folder.note({ leftAt: undefined });
}
