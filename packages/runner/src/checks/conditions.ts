// Names what a check's result in a clean worktree depends on, apart from its command and the tree.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { confineVariables, variablesOfChecks } from '@vibe/core/internal';
import { otherFilesOf, type RepoLocation } from '@vibe/git';
import type { Machine } from '../machine.ts';
import { sandboxState } from '../sandbox/bubblewrap.ts';
import { sandboxSettingsOf } from '../sandbox/for-checkout.ts';
import { registrySettingsOf } from '../sandbox/machine-rules.ts';
import { statOf } from '../sandbox/rules.ts';
import { localFilesOf } from '../worktree/local-files.ts';
import {
  entriesOf,
  filesUnder,
  mainCheckoutOf,
  realPathOf,
  venvAround,
} from '../worktree/paths.ts';

/** The folders of the packages in a Python environment, on any system. */
function sitePackagesOf(prefix: string): string[] {
  const lib = path.join(prefix, 'lib');
  const versions = entriesOf(lib).filter(({ name }) => /^(python|pypy)\d/.test(name));
  return [path.join(prefix, 'Lib'), ...versions.map(({ name }) => path.join(lib, name))].map(
    (folder) => path.join(folder, 'site-packages'),
  );
}

/**
 * A hash of `setup`, the files that a worktree is given, the sandbox, the variables that a check gets, the package
 * managers' settings, and the installed programs and Python packages. A folder's time changes when something is installed in it.
 */
export async function checkConditions(machine: Machine, repo: RepoLocation): Promise<string> {
  const main = mainCheckoutOf(repo);
  const { ignored, untracked } = await otherFilesOf(main);
  const copied = localFilesOf(machine, main, ignored).flatMap((entry) =>
    filesUnder(main, entry, () => false),
  );
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => (path.isAbsolute(folder) && realPathOf(folder)) || []);
  const venvs = [...ignored, ...untracked].flatMap(
    (entry) => venvAround(main, entry.replace(/\/?$/, '/')) ?? [],
  );
  const sites = [...venvs, ...onPath.map((folder) => path.dirname(folder))].flatMap((prefix) =>
    sitePackagesOf(path.resolve(main, prefix)),
  );
  const files = [
    ...new Set([...copied, ...registrySettingsOf(process.env), ...onPath, ...sites]),
  ].map((file) => {
    const stats = statOf(path.resolve(main, file));
    return [file, stats?.size, stats?.ctimeMs];
  });

  const sandbox = sandboxState().state === 'on' && sandboxSettingsOf(machine.files);
  const rights = sandbox && { allowed: sandbox.env, ofRegistries: [], signsInToRegistries: false };
  const env = rights ? confineVariables(process.env, rights).env : process.env;
  const { setup, checkTimeout } = machine.config();
  const project = [main, machine.boardPath, setup, checkTimeout];
  const conditions = JSON.stringify([project, files, sandbox, variablesOfChecks(env)]);
  return createHash('sha256').update(conditions).digest('hex').slice(0, 32);
}
