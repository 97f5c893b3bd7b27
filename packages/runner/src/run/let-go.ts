import fs from 'node:fs';
import { catchUp, contains, git, localTip, pushedCopy, worktreesFolder } from '@vibe/git';
import type { Machine } from '../machine.ts';
import { holding } from './hold.ts';
import { RunFolder } from './run-folder.ts';
import { RUN_WORKTREE, RunWorktree } from './worktree.ts';

/** Long enough for a run that was told to stop to end its agent. */
const PATIENCE_MS = 15_000;

/** The runs that this board has a worktree of. */
export function runWorktrees(machine: Machine): { id: string; taskId: string }[] {
  const home = machine.repo && worktreesFolder(machine.repo);
  return (home && fs.existsSync(home) ? fs.readdirSync(home) : []).flatMap((name) => {
    const [, taskId, id] = RUN_WORKTREE.exec(name) ?? [];
    return id && taskId && fs.existsSync(new RunFolder(machine, id).path) ? { id, taskId } : [];
  });
}

/**
 * Clears away a run that another clone has taken up, so that this one never merges or resumes its own
 * outdated copy. Work that was not pushed gets a branch of its own, whose name is given.
 */
export function letGo(machine: Machine, id: string): Promise<string | undefined> {
  return holding(machine, id, { keep: true, patienceMs: PATIENCE_MS }, async () => {
    const [{ root }, found, folder] = [
      machine,
      runWorktrees(machine).find((one) => one.id === id),
      new RunFolder(machine, id),
    ];
    if (!found) return undefined;
    const { run } = await machine.board.as().getRun({ id: found.taskId, runId: id });
    await new RunWorktree(machine, folder, run).remove();
    fs.rmSync(folder.path, { recursive: true, force: true });
    const { branch } = run;
    await catchUp(machine.root, []).catch(() => {});
    const tip = branch && (await localTip(root, branch));
    if (!branch || !tip) return undefined;
    const isPushed = await contains(
      root,
      (await pushedCopy(root, branch)) || (run.base ?? 'HEAD'),
      tip,
    );
    const aside = isPushed ? undefined : `${branch}-late-${tip.slice(0, 7)}`;
    await git(root, [
      'branch',
      '--quiet',
      ...(aside ? ['-M', '--', branch, aside] : ['-D', '--', branch]),
    ]);
    return aside;
  });
}
