// Adds to an answer the commits that name its tasks, which only a clone can read.
import { commitsByTask, type Commit, type Task } from '@vibe/core/internal';
import type { CloneCall } from '../calls/clone-call.ts';
import type { Repo } from '../repo.ts';

/** Fills in the `commits` of each task from git's log. */
export async function addCommits(tasks: Task[], clone: CloneCall): Promise<void> {
  const [oldest = ''] = tasks.map(({ createdAt }) => createdAt).toSorted();
  const ids = tasks.map(({ id }) => id);
  const byRepo = new Map<Repo, (id: string) => Commit[]>();
  for (const task of tasks) {
    const { repo } = clone.projectOf(task);
    if (!repo) continue;
    const commitsOf = byRepo.get(repo) ?? commitsByTask(await repo.markedCommits(oldest, ids));
    byRepo.set(repo, commitsOf);
    const fromGit = commitsOf(task.id);
    const imported = task.commits.filter(
      ({ sha }) => !fromGit.some((commit) => commit.sha === sha),
    );
    task.commits = [...imported, ...fromGit];
  }
}

/** The last phase of an operation that answers with one task: it lists that task's commits. */
export async function listCommits<Output extends { task: Task | null }>(
  output: Output,
  clone: CloneCall,
): Promise<Output> {
  if (output.task) await addCommits([output.task], clone);
  return output;
}
