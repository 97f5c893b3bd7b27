import path from 'node:path';
import type { Checkout, Repo } from '@vibe/board';
import { namesTask } from '@vibe/core';
import { branchedOf, contains, currentBranch } from './branches.ts';
import { changedSince } from './changed-since.ts';
import { commitWork, pushBranch } from './commit.ts';
import { freshTrees } from './evidence.ts';
import type { RepoLocation } from './locate.ts';
import { logMarked, markedCommitsOf, type LogCopy } from './marked-commits.ts';
import { orWithoutGit } from './program.ts';
import { git, gitOrNull, refusing } from './run.ts';
import { hasBranch, worktreeKey, worktreePlanner, worktreesByBranch } from './worktrees.ts';

async function findFile(root: string, ending: string): Promise<string | null> {
  const plain = ending.replace(/^\.\//, '').replaceAll('\0', '');
  const pattern = `:(glob)**/${plain.replace(/[[*?\\]/g, '\\$&')}`;
  const listing = 'ls-files -z --cached --others --exclude-standard --'.split(' ');
  const [only, another] = (await gitOrNull(root, [...listing, pattern]))?.split('\0') ?? [];
  return only && !another ? only : null;
}

function checkoutAt(folder: string, boardPath: string): Checkout {
  return {
    key: worktreeKey(folder),
    path: folder,
    commit: (message, { shared }) => commitWork(folder, message, { boardPath, shared }),
    hasUnpushed: async (id) =>
      (await logMarked(folder, ['HEAD', '--not', '--remotes'])).some(({ body }) =>
        namesTask(body, id),
      ),
    push: () => pushBranch(folder),
    hasBranch: (name) => hasBranch(folder, name),
    startBranch: async (name) => {
      const left = await currentBranch(folder);
      await git(folder, ['switch', '--quiet', '--create', name]);
      return left;
    },
  };
}

/** The git side of a board. `boardPath` is the board's folder, from a worktree's root. */
export function openRepo(location: RepoLocation, boardPath: string, logCopy?: LogCopy): Repo {
  const { worktree } = location;
  return {
    key: worktreeKey(worktree),
    checkout: (branch) =>
      refusing('GIT_COMMIT_FAILED', 'Put right what git reports, and try again.', async () => {
        const holder = branch ? (await worktreesByBranch(worktree)).get(branch) : undefined;
        return checkoutAt(holder ?? worktree, boardPath);
      }),
    markedCommits: markedCommitsOf(location, logCopy),
    freshTrees: (task) => orWithoutGit([], freshTrees(location, boardPath, task)),
    async unmergedInto(task) {
      const work = await orWithoutGit(null, branchedOf(worktree, task));
      if (!work || work === 'missing') return null;
      return (await contains(worktree, work.baseTip, work.tip)) ? null : work.base;
    },
    findFile: (ending) =>
      orWithoutGit(null, findFile(path.join(worktree, boardPath, '..'), ending)),
    changedSince: (time) => orWithoutGit([], changedSince(worktree, boardPath, time)),
    worktreePlanner: () => worktreePlanner(location),
  };
}

/** Git's `user.email` in a folder, or null. */
export async function userEmail(cwd: string): Promise<string | null> {
  return (await orWithoutGit(null, gitOrNull(cwd, ['config', 'user.email'])))?.trim() || null;
}
