import type { ChangedFile } from '@vibe/board/internal';
import { git } from './run.ts';

/** A file with more changed lines than this is folded. */
const LARGE_LINES = 1000;
/** A file with more bytes than this is folded. */
const LARGE_BYTES = 200_000;

const CHANGES: Record<string, ChangedFile['change']> = { A: 'added', D: 'deleted', R: 'renamed' };
const DIFF_TREE = ['diff-tree', '-r', '--find-renames', '--no-ext-diff', '--no-textconv'];

// With -z, a rename has two names, and its line of counts has none of its own.
const RAW = /:\d+ \d+ (\w+) (\w+) (?:(R)\d+\0([^\0]+)|([A-Z]))\0([^\0]+)\0/gy;
const COUNTS = /(\d+|-)\t(\d+|-)\t(?:\0[^\0]+\0)?[^\0]+\0/gy;

/** The files that differ between two commits or trees. `only` holds pathspecs, and `env` may name more objects. */
export async function changedFiles(
  worktree: string,
  from: string,
  to: string,
  { only = [], env }: { only?: string[]; env?: Record<string, string> } = {},
): Promise<ChangedFile[]> {
  const output = await git(
    worktree,
    [...DIFF_TREE, '-z', '--raw', '--numstat', from, to, '--', ...only],
    { env },
  );
  const raw = [...output.matchAll(RAW)];
  const rest = output.slice(raw.reduce((length, [whole]) => length + whole.length, 0));
  const counts = [...rest.matchAll(COUNTS)];
  const blobs = raw.map(([, before = '', after = '']) => (/^0+$/.test(after) ? before : after));
  const input = blobs.join('\n');
  const sizes = (
    await git(worktree, ['cat-file', '--batch-check=%(objectsize)'], { input, env })
  ).split('\n');
  return raw.map(([, , , renamed, oldPath, letter, path = ''], index) => {
    const [added = 0, removed = 0] =
      counts[index]?.slice(1).map((count) => Number(count) || 0) ?? [];
    return {
      path,
      oldPath: oldPath ?? null,
      change: CHANGES[renamed ?? letter ?? ''] ?? 'modified',
      blob: blobs[index] ?? '',
      added,
      removed,
      binary: counts[index]?.[1] === '-',
      large: added + removed > LARGE_LINES || Number(sizes[index]) > LARGE_BYTES,
    };
  });
}

/** The patch of some files. With `whole`, it has all their lines. */
export function patchOf(
  worktree: string,
  from: string,
  to: string,
  files: string[],
  { whole = false, env }: { whole?: boolean; env?: Record<string, string> } = {},
): Promise<string> {
  const only = files.map((file) => `:(literal)${file}`);
  const context = `--unified=${whole ? 1_000_000 : 3}`;
  const config = ['core.quotePath=false', 'diff.suppressBlankEmpty=false'];
  return git(worktree, [...DIFF_TREE, context, from, to, '--', ...only], { config, env });
}
