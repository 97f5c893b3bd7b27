// Finds the new files that git ignores although the work seems to need them.
import fs from 'node:fs';
import path from 'node:path';
import { abbreviateList, type CommitRange } from '@vibe/core/internal';
import { git } from '../run.ts';
import type { WorkContext } from './context.ts';
import type { Measured } from './measure.ts';

/** A limit on ignored files. A build or an install writes many, and naming each would cost a search of the change. */
const MOST_CANDIDATES = 20;

/** The ignored files and folders of a checkout that were made or changed after a time, in milliseconds. */
async function ignoredSince(folder: string, time: number): Promise<string[]> {
  const list = 'ls-files -z --others --ignored --exclude-standard --directory'.split(' ');
  return (await git(folder, list)).split('\0').filter((name) => {
    const stats = name && fs.lstatSync(path.join(folder, name), { throwIfNoEntry: false });
    return stats && stats.mtimeMs > time;
  });
}

/**
 * Flags the ignored files that are new since the claim, and that a changed line of the work names. The
 * checks saw them in the checkout, but no merge carries them.
 */
export async function ignoredFileFlags(
  { trees, record, boardPath }: WorkContext,
  { checkout, isMainCheckout }: Measured,
  { from, to }: CommitRange,
): Promise<string[]> {
  const claimedAt = record?.periods[0]?.from.at;
  if (!checkout || !isMainCheckout || claimedAt === undefined) return [];
  const candidates = (await ignoredSince(checkout.folder, claimedAt)).filter(
    (name) => !name.startsWith(`${boardPath}/`) && !name.endsWith('node_modules/'),
  );
  const named: string[] = [];
  for (const name of candidates.slice(0, MOST_CANDIDATES)) {
    const text = name.endsWith('/') ? `${path.basename(name)}/` : `/${path.parse(name).name}`;
    const search = ['diff-tree', '-r', '--name-only', `-S${text}`, from, to];
    if (await trees.git([...search, '--', ':(exclude,glob)**/.gitignore'])) named.push(name);
  }
  return named.length > 0
    ? [
        `The work seems to use files that git ignores, which are not merged: ${abbreviateList(named)}.`,
      ]
    : [];
}
