import { randomId, type Caller, type TaskDetail, type TaskResult } from '@vibe/board/internal';
import {
  abbreviateList,
  actionTerm,
  checkStatuses,
  handInCheckStatuses,
  overallState,
  Refusal,
  remedyOf,
  type Notice,
} from '@vibe/core/internal';
import { commitAt, hasCommits, withGitRefusal } from '@vibe/git';
import { underSettingsFor, type Machine } from '../machine.ts';
import { hasHandIn } from '../review/hand-in.ts';
import { withRunLock } from '../run/lock.ts';
import { projectIn } from '../run/workspace.ts';
import { readLog, SHOWN_CHARACTERS } from './logs.ts';
import {
  progressReporter,
  runChecks,
  runSetup,
  verdictOf,
  type ChecksOutcome,
} from './run-checks.ts';
import { inScratchWorktree } from './scratch.ts';

/** The notice that lists what can't be guaranteed outside git. */
export const NO_GIT: Notice = {
  code: 'NO_GIT',
  message:
    "This project is not in git, so Vibe works in place and can't tell when files change: evidence never goes stale, a role that may not edit is held back only by its agent, and nothing is committed. Run git init to get those.",
};

/** How to check a task. */
export interface CheckOptions {
  signal: AbortSignal;
  dryRun?: boolean;
  /** The branch with the work, if several have some. */
  branch?: string;
  /** For a task in review: checks its work as it is now, and not its hand-in. */
  ofLatestWork?: boolean;
}

/** What the checks run on: the files in a folder, or a commit that no checkout has. */
type Target = { folder: string } | { commit: string; branch: string | null };

/**
 * Whether to check a task's hand-in, as a person's check of a task in review does. If the hand-in
 * is green and there is newer work, or an agent asks, the current work is checked instead, and can
 * then be handed in again.
 */
async function isOfHandIn(
  machine: Machine,
  task: TaskDetail,
  options: CheckOptions,
  caller: Caller,
) {
  const { handIn, checks } = task;
  if (task.status !== 'review' || !handIn?.commit || caller.agent || options.ofLatestWork)
    return false;
  const isGreen =
    overallState(handInCheckStatuses({ handIn, checks }, machine.config())) === 'green';
  if (!(await hasHandIn(machine, task.id, handIn, true))) return false;
  return !(isGreen && (await machine.git?.sinceHandIn(task, handIn))?.later);
}

async function targetOf(
  machine: Machine,
  task: TaskDetail,
  options: CheckOptions,
  caller: Caller,
): Promise<Target> {
  const { root, git } = machine;
  if (!git || !(await commitAt(root, 'HEAD'))) return { folder: root };
  const { branch = task.branch } = options;
  const found = await git.work.locate({ ...task, branch }, { branch: options.branch });
  const { handIn } = task;
  if (
    handIn?.commit &&
    found?.tree !== handIn.tree &&
    (await isOfHandIn(machine, task, options, caller))
  ) {
    if (await hasCommits(root, [handIn.commit]))
      return { commit: handIn.commit, branch: handIn.branch };
    const cause =
      'The hand-in was checked with uncommitted files that are only in the clone that made it.';
    throw new Refusal(
      'E_NOT_FOUND',
      cause,
      remedyOf`Use ${actionTerm('vibe check', 'run_checks')} in that clone. Accepting also runs the checks.`,
    );
  }
  if (!found) {
    const remedy = 'Run git fetch if it is on a remote.';
    throw new Refusal(
      'E_NOT_FOUND',
      `This clone has no branch ${branch}, which has the task's work.`,
      remedy,
    );
  }
  if (task.status === 'review' && handIn && found.tree !== handIn.tree) {
    const message =
      'The checks ran on work that is newer than the hand-in. To include that work, hand the task in again.';
    caller.notify({ code: 'LATER_CHANGES', message });
  }
  return found.checkout
    ? { folder: projectIn(machine, found.checkout.folder) }
    : { commit: found.head, branch: found.branch };
}

/** Runs the checks where the task's work is. */
function checkWork(
  machine: Machine,
  task: TaskDetail,
  options: CheckOptions,
  caller: Caller,
): Promise<ChecksOutcome> {
  const id = randomId(8);
  const { checks = {} } = machine.config();
  const reportProgress = progressReporter(machine, 'checks');
  const remedy = 'Fix what git reports, and try again.';
  return withRunLock(machine, id, { keep: false }, (processTag) =>
    withGitRefusal('GIT_WORKTREE_FAILED', remedy, async () => {
      const processOptionsIn = (cwd: string) => ({
        cwd,
        processTag,
        signal: options.signal,
        env: { VIBE_TASK: task.id },
      });
      const target = await targetOf(machine, task, options, caller);
      if ('folder' in target || !machine.repo)
        return runChecks(
          machine,
          checks,
          processOptionsIn('folder' in target ? target.folder : machine.root),
          reportProgress,
        );

      const { commit, branch } = target;
      reportProgress(
        'note',
        'The work is not checked out, so the checks run in a temporary worktree.',
      );
      return inScratchWorktree(machine.repo, id, commit, async (folder) => {
        const processOptions = processOptionsIn(projectIn(machine, folder));
        await runSetup(machine, processOptions, reportProgress);
        const { results, changed } = await runChecks(
          machine,
          checks,
          processOptions,
          reportProgress,
        );
        return { results: results.map((result) => ({ ...result, branch })), changed };
      });
    }),
  );
}

/** Runs the checks that are in force for a task, and records the evidence, be it green or red. */
export async function checkTask(
  checkoutMachine: Machine,
  task: TaskDetail,
  options: CheckOptions,
  caller: Caller,
): Promise<TaskResult> {
  const machine = await underSettingsFor(checkoutMachine, task);
  const board = machine.board.as(caller.agent);
  const { id } = task;
  const { checks = {} } = machine.config();
  if (Object.keys(checks).length === 0) {
    const remedy =
      'A person adds one with vibe check --set test="npm test", or has vibe init find them.';
    throw new Refusal('E_USAGE', 'The project names no checks.', remedy);
  }
  // A task that takes no evidence is refused before minutes are spent on it.
  const { next_actions } = await board.recordChecks({ id, checks: [], dryRun: true });
  if (options.dryRun) return { task, next_actions };
  if (!machine.repo) caller.notify(NO_GIT);
  const { results, changed } = await checkWork(machine, task, options, caller);
  if (changed.length > 0) {
    throw new Refusal(
      'CHECKS_STALE',
      `The checks don't count, as these files changed while they ran: ${abbreviateList(changed)}.`,
      remedyOf`If a check writes them, add them to .gitignore. Then use ${actionTerm('vibe check', 'run_checks')} again.`,
    );
  }

  const recorded = await board.recordChecks({ id, checks: results });
  const red = results.filter(({ exitCode }) => exitCode !== 0);
  if (red.length === 0) return { task: recorded.task, next_actions: recorded.next_actions };
  const statuses = checkStatuses(recorded.task, { checks }).map((status) => ({
    ...status,
    ...(status.state === 'red' && {
      output: readLog(machine, status.evidence?.log ?? '', SHOWN_CHARACTERS),
    }),
  }));
  const remedy = remedyOf`Fix what it reports, and use ${actionTerm(`vibe check ${id}`, 'run_checks')} again.`;
  throw new Refusal(
    'CHECKS_FAILED',
    `${red.map(verdictOf).join(', and ')}. That is recorded on the task.`,
    remedy,
    { checks: statuses },
  );
}
