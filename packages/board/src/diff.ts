/** One file of a task's work. */
export interface ChangedFile {
  path: string;
  /** The file's path before a rename. */
  oldPath: string | null;
  change: 'added' | 'modified' | 'deleted' | 'renamed';
  /** The file's blob id, so that a reader can tell whether it has changed again. */
  blob: string;
  added: number;
  removed: number;
  binary: boolean;
  /** Whether the file's diff is too large to show by default. */
  large: boolean;
}

/** What a task's work has gained since its hand-in. Accepting merges none of it. */
export interface LaterWork {
  files: string[];
  commits: { sha: string; message: string }[];
}

/** What has become of a task's work since its hand-in. */
export interface SinceHandIn {
  later: LaterWork | null;
  /** The task's commits that its base has already, without review. */
  onBase: string[];
}

/** What a task's hand-in changes or, for a task that has none yet, what its work does so far. */
export interface Diff {
  /** The task's own branch, or null for work in place, and the branch that it is for. */
  branch: string | null;
  base: string | null;
  /** The two commits that are compared. */
  from: string;
  to: string;
  /** The hand-in's commit. Given to an accept, it makes sure that no other is merged in its place. */
  commit: string;
  /** How many commits the base has that the work lacks. */
  behind: number;
  files: ChangedFile[];
  /** How many files were left out. */
  more: number;
}

/** A task's diff, with what a reviewer should know beside it. */
export interface WorkToReview extends SinceHandIn {
  /** Null if the task has changed nothing, or its work is `missing`. */
  diff: Diff | null;
  /** Whether the task has work that is not in this clone, or has not reached this server. */
  missing: boolean;
  /** Changes that could weaken the checks, and doubts about whose work it is. */
  flags: string[];
  /** Files with changes that are someone else's. The checks ran with them, and they are not merged. */
  leftOut: string[];
}
