// Runs the project's `setup` command in a worktree, and records what it made, so that none of that is committed.
import path from 'node:path';
import {
  abbreviateList,
  denialIn,
  describeDenial,
  lacksSignIn,
  isGenerated,
  Refusal,
  type Notice,
} from '@vibe/core/internal';
import {
  commitAt,
  gitOrNull,
  uncommittedFiles,
  otherFilesOf,
  readWorktreeRecord,
  Trees,
  pathText,
  updateWorktreeRecord,
  type RepoLocation,
} from '@vibe/git';
import { saveLog } from '../checks/logs.ts';
import { runCommand } from '../checks/run-checks.ts';
import type { Machine } from '../machine.ts';
import { withPurpose } from '../sandbox/for-checkout.ts';
import { setUpReusingInstall, type InstallOptions } from './install.ts';
import { inOwnPeriod } from './own-periods.ts';
import { filesUnder, mainCheckoutOf } from './paths.ts';

/** A new folder with more files than this is recorded whole. In a smaller one, an agent may still add files of its own. */
const MOST_FILES = 50;

/** The paths to record for an untracked file or folder. */
function pathsOf(worktree: string, entry: string): string[] {
  const files = isGenerated(entry) ? [] : filesUnder(worktree, entry, () => false);
  return files.length > 0 && files.length <= MOST_FILES ? files : [entry];
}

/** How to run `setup`. */
export interface SetupOptions extends InstallOptions {
  /** The files that the task names, from the project's folder. They are its work even if `setup` writes them. */
  taskFiles?: readonly string[];
  /** The branch or commit that the work began from. By default it is the main checkout's. */
  base?: string | null;
}

/** Runs `work`, and records the files that it adds or changes and that git does not ignore. Gives their paths. */
async function recordingChanges(
  { boardPath }: Pick<Machine, 'boardPath'>,
  location: RepoLocation,
  taskFiles: readonly string[],
  work: () => Promise<void>,
): Promise<string[]> {
  const { worktree } = location;
  const untrackedIn = ({ untracked }: { untracked: string[] }): string[] =>
    untracked.flatMap((entry) => pathsOf(worktree, entry));
  const treeNow = (): Promise<string> =>
    Trees.with(location, { boardPath, writes: 'repo' }, (trees) => trees.ofCheckout(location));
  const before = await otherFilesOf(worktree);
  const untrackedBefore = untrackedIn(before);
  const treeBefore = before.modified.length > 0 ? await treeNow() : 'HEAD';
  await work();

  const after = await otherFilesOf(worktree);
  const isTasks = (file: string): boolean =>
    taskFiles.some((own) => path.posix.join(path.posix.dirname(boardPath), own) === file);
  const record = readWorktreeRecord(location);
  const added = untrackedIn(after).filter(
    (file) => !untrackedBefore.includes(file) && !isTasks(file),
  );
  updateWorktreeRecord(location, { added: [...new Set([...record.added, ...added])] });
  if (after.modified.length === 0) return added;
  const treeAfter = await treeNow();
  const changes = await Trees.with(location, { boardPath, writes: 'repo' }, (trees) =>
    trees.changes(treeBefore, treeAfter),
  );
  const changed = [...changes]
    .map(([file, change]) => [pathText(file), change] as const)
    .filter(([file]) => after.modified.includes(file) && !isTasks(file));
  updateWorktreeRecord(location, {
    changed: { ...record.changed, ...Object.fromEntries(changed) },
  });
  return [...added, ...changed.map(([file]) => file)];
}

/** The commit at which a worktree has left its base, and whether the worktree holds nothing else. */
async function compareWithBase(
  location: RepoLocation,
  base: SetupOptions['base'],
): Promise<{ fork?: string; isUntouched?: boolean }> {
  const { worktree } = location;
  const [tip, changes] = await Promise.all([
    commitAt(mainCheckoutOf(location), base ?? 'HEAD'),
    uncommittedFiles(worktree),
  ]);
  const [head, fork] = await Promise.all([
    commitAt(worktree, 'HEAD'),
    tip && gitOrNull(worktree, ['merge-base', 'HEAD', tip]),
  ]);
  const { added, changed, copied } = readWorktreeRecord(location);
  const isOfSetup = (file: string): boolean =>
    file in changed || [...added, ...copied].some((own) => file.startsWith(own));
  return fork ? { fork, isUntouched: fork === head && changes.every(isOfSetup) } : {};
}

/**
 * Runs `setup`, and then `finish`, whose files count as setup's too. The command's output stays local. Only on
 * the untouched base does it get the registries' credentials, and `setUpBase` runs it there for other work.
 */
export async function runSetup(
  machine: Machine,
  location: RepoLocation,
  setup: string,
  options: SetupOptions & { setUpBase: (commit: string) => Promise<unknown> },
  finish: () => Promise<void>,
): Promise<Notice[]> {
  const { processOptions, reportProgress, taskFiles = [], base, setUpBase } = options;
  reportProgress('tool', `setup: ${setup}`);
  const { fork, isUntouched = false } = processOptions.sandbox
    ? await compareWithBase(location, base)
    : {};
  const runOnce = async (command: string) => {
    const ended = await runCommand(
      machine,
      command,
      withPurpose(processOptions, { is: 'setup', onBase: isUntouched }),
    );
    processOptions.signal.throwIfAborted();
    return ended;
  };
  const run = async (command: string): Promise<void> => {
    let { exitCode, output } = await runOnce(command);
    if (exitCode !== 0 && fork && !isUntouched && lacksSignIn(output.tail())) {
      reportProgress(
        'note',
        "A registry wants a sign-in, so setup first fills the sandbox's caches from the base.",
      );
      await setUpBase(fork);
      ({ exitCode, output } = await runOnce(command));
    }
    if (exitCode === 0) return;
    reportProgress('note', output.bothEnds(1000));
    const denial = denialIn(output.tail());
    const denied = denial && describeDenial(denial);
    throw new Refusal(
      'SETUP_FAILED',
      `The setup command exited with ${exitCode}${denied ? `, and ${denied.cause}` : ''}. Its output is in .vibe/local/checks/${saveLog(machine, output)}.log.`,
      denied?.remedy ??
        `Fix what it reports, which may be in the task's own changes, or change "setup" in .vibe/config.json.`,
    );
  };
  let failure: unknown;
  // What a setup that fails has made is no more the task's work than what one that passes has.
  const made = await recordingChanges(machine, location, taskFiles, () =>
    inOwnPeriod(location, async () => {
      await setUpReusingInstall(machine, location, setup, options, run);
      await finish();
    }).catch((error: unknown) => void (failure = error)),
  );
  if (failure) throw failure;
  const message = `The setup command wrote ${abbreviateList(made)}, which git does not ignore. That stays out of the task's work.`;
  return made.length > 0 ? [{ code: 'SETUP_CHANGED_FILES', message }] : [];
}
