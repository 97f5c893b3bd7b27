import fs from 'node:fs';
import path from 'node:path';
import { readText } from './text-file.ts';

/** The checks that a project seems to have, and the command that prepares a new worktree for them. */
export interface Proposal {
  checks: Record<string, string>;
  setup?: string;
}

/**
 * Matches the names of read-only scripts. A `format` or `build` script may change files, which no
 * check may.
 */
const SCRIPTS = /^(test|lint|type-?check|check-types|check)$/;

const MANAGERS = [
  { lockfile: 'pnpm-lock.yaml', name: 'pnpm', setup: 'pnpm install --frozen-lockfile' },
  { lockfile: 'yarn.lock', name: 'yarn', setup: 'yarn install --frozen-lockfile' },
  { lockfile: 'bun.lock', name: 'bun', setup: 'bun install --frozen-lockfile' },
  { lockfile: 'package-lock.json', name: 'npm', setup: 'npm ci' },
];

const TEST_COMMANDS: [file: string, holds: RegExp, command: string][] = [
  ['Makefile', /^test\s*:/m, 'make test'],
  ['Cargo.toml', /^/, 'cargo test'],
  ['go.mod', /^/, 'go test ./...'],
  ['pytest.ini', /^/, 'pytest'],
  ['pyproject.toml', /pytest/, 'pytest'],
];

function fromManifest(root: string): Proposal {
  const { scripts, dependencies, devDependencies } = JSON.parse(
    readText(path.join(root, 'package.json')) ?? '{}',
  ) as Record<string, Record<string, string> | undefined>;
  const manager = MANAGERS.find(({ lockfile }) => fs.existsSync(path.join(root, lockfile)));
  const run = manager?.name ?? 'npm';
  const checks = Object.entries(scripts ?? {})
    .filter(
      ([name, script]) =>
        SCRIPTS.test(name) && !/no test specified|--(fix|write|watch)\b(?!=false)/.test(script),
    )
    .map(
      ([name]) =>
        [name, name === 'test' && run !== 'bun' ? `${run} test` : `${run} run ${name}`] as const,
    );
  const installs = Object.keys({ ...dependencies, ...devDependencies }).length > 0;
  const setup = manager?.setup ?? (installs ? 'npm install --no-package-lock' : undefined);
  return { checks: Object.fromEntries(checks), ...(setup && { setup }) };
}

/** Reads a project's own files for its checks. It runs nothing. Null if it finds none. */
export function proposeChecks(root: string): Proposal | null {
  try {
    const proposal = fromManifest(root);
    if (Object.keys(proposal.checks).length > 0) return proposal;
    const [, , test] =
      TEST_COMMANDS.find(
        ([file, pattern]) =>
          pattern.exec(readText(path.join(root, file)) ?? '') &&
          fs.existsSync(path.join(root, file)),
      ) ?? [];
    return test ? { checks: { test } } : null;
  } catch {
    // A manifest that can't be read is the project's affair, and no reason to refuse it a board.
    return null;
  }
}
