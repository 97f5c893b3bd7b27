import { t } from './messages.ts';

const MAX_NAMES = 10;

/** A commit's hash as git abbreviates it. */
export function shortCommit(sha: string): string {
  return sha.slice(0, 7);
}

/** Lists the first few of some files or commits, and counts the rest. */
export function nameList(names: readonly string[]): string {
  const shown = names.slice(0, MAX_NAMES).join(', ');
  const rest = names.length - MAX_NAMES;
  return rest > 0 ? t('{names} and {n, number} more', { names: shown, n: rest }) : shown;
}
