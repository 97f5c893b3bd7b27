// The refs that keep a hand-in's commits alive, and carry them between a team's clones.
import type { HandIn } from '@vibe/core/internal';
import { git, gitBytes, gitOrNull, NO_HOOKS, retrying } from '../run.ts';

/** The folder of refs with a task's hand-ins. Each ref is named after its commit. */
export const handInRefs = (taskId: string): string => `refs/vibe/hand-ins/${taskId}`;

const distinct = (commits: (string | null | undefined)[]): string[] => [
  ...new Set(commits.flatMap((commit) => commit ?? [])),
];

/** The commits that showing and merging a hand-in take. They hold nothing that is someone else's draft. */
export const commitsToShare = ({ commit, ownCommit, baseCommit }: HandIn): string[] =>
  distinct([ownCommit ?? commit, baseCommit]);

/** Whether the repo has all of some commits. `env` may name more objects. */
export async function hasCommits(
  cwd: string,
  commits: readonly string[],
  env?: Record<string, string>,
): Promise<boolean> {
  const input = commits.map((commit) => `${commit}^{commit}\n`).join('');
  return !/ missing$/m.test(await git(cwd, ['cat-file', '--batch-check'], { input, env }));
}

/** Copies a hand-in's commits into the repo from the objects that `env` names, and gives each a ref. */
export async function keepCommits(
  cwd: string,
  taskId: string,
  handIn: HandIn,
  env: Record<string, string>,
): Promise<void> {
  // Another clone is given only the task's own change.
  const whole =
    handIn.commit && (await hasCommits(cwd, [handIn.commit], env)) ? handIn.commit : null;
  const commits = distinct([whole, ...commitsToShare(handIn)]);
  if (!(await hasCommits(cwd, commits))) {
    const pack = await gitBytes(cwd, ['pack-objects', '--quiet', '--stdout', '--revs'], {
      input: `${commits.join('\n')}\n${await outsideRevisions(cwd)}`,
      env,
    });
    await git(cwd, ['unpack-objects', '-q'], { input: pack });
  }
  const input = commits.map((sha) => `update ${handInRefs(taskId)}/${sha} ${sha}\n`).join('');
  await retrying(
    5,
    ({ message }) => /File exists/.test(message),
    () => git(cwd, ['update-ref', '--stdin'], { input, config: [NO_HOOKS] }),
  );
}

/** The input that keeps `git pack-objects` from walking the history that the branches have. */
async function outsideRevisions(cwd: string): Promise<string> {
  const tips = await gitOrNull(cwd, ['for-each-ref', '--format=^%(objectname)', 'refs/heads']);
  return tips ? `${tips}\n` : '';
}
