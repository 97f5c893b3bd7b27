import type { Commit, Task } from '@vibe/core';

/** One working folder of the repo. */
export interface Checkout {
  /** What a claim records to say that its work happens here. */
  key: string;
  path: string;
  /**
   * Commits what is staged or else, unless the folder is `shared`, every change. Never takes the
   * board's files. Gives the sha, or null with nothing to commit. Refuses with `GIT_COMMIT_FAILED`.
   */
  commit(message: string, options: { shared: boolean }): Promise<string | null>;
  /** Whether a commit here names the task and is on no remote. */
  hasUnpushed(id: string): Promise<boolean>;
  push(): Promise<void>;
  hasBranch(name: string): Promise<boolean>;
  /** Makes a branch at HEAD and switches to it, keeping every uncommitted change. Gives the one it left. */
  startBranch(name: string): Promise<string | null>;
}

/** Where a task's worktree is or will be. */
export interface WorktreePlan {
  path: string;
  key: string;
  branch: string;
  /** The branch that it starts from, if it is new. */
  base?: string | null;
  /** Makes the worktree and its branch where they are missing. */
  make(): Promise<void>;
}

/** What the operations need from git. */
export interface Repo {
  /** The key of the caller's own checkout, if it has one. */
  key: string | undefined;
  /** The checkout that has `branch`, or else the caller's own. */
  checkout(branch: string | null): Promise<Checkout>;
  /** The commits since a time that carry a mark, oldest first, with their whole text. Given `ids`, it may leave out other tasks'. */
  markedCommits(since: string, ids?: readonly string[]): Promise<(Commit & { body: string })[]>;
  /** Those of the evidence's trees that its worktree still has or, once that is gone, its branch. */
  freshTrees(task: Pick<Task, 'id' | 'checks' | 'branch'>): Promise<string[]>;
  /** The task's base, if its branch has commits that are not in that. */
  unmergedInto(task: Pick<Task, 'branch' | 'base'>): Promise<string | null>;
  /** The one file in the project whose path is or ends with this, or null if there is not just one. */
  findFile(ending: string): Promise<string | null>;
  /** The project's files that have changed since a time, committed or not. A commit that names a task is left out. */
  changedSince(time: string): Promise<string[]>;
  /** Asks git once, so that planning under the board's lock needs no further process. */
  worktreePlanner(): Promise<
    (task: Pick<Task, 'id' | 'title' | 'branch' | 'base'>) => WorktreePlan
  >;
}
