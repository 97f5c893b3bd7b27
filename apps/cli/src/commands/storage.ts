// The flags that say where a team server's data is.
import path from 'node:path';
import type { Option } from 'commander';
import { Refusal } from '@vibe/core/internal';
import { vibeHome } from '@vibe/local';
import type { Storage } from '@vibe/server/team';
import { singleOption } from '../command.ts';

/** The values of `--data` and `--database-url`. */
export interface StorageFlags {
  data?: string;
  databaseUrl?: string;
}

/** The flag that names a team server's folder. */
export const dataOption = (): Option =>
  singleOption(
    '--data <dir>',
    "the team server's data folder (or set VIBE_DATA); ~/.vibe/team by default",
  );

/** The flag that names a team server's Postgres database. */
export const databaseOption = (): Option =>
  singleOption(
    '--database-url <url>',
    "the team server's Postgres database (or set VIBE_DATABASE_URL)",
  );

/** The absolute path of a team server's data folder: the one given, `VIBE_DATA`, or `~/.vibe/team`. */
export function dataFolder(
  folder = process.env.VIBE_DATA || path.join(vibeHome(), 'team'),
): string {
  if (folder) return path.resolve(folder);
  throw new Refusal('E_USAGE', "The data folder's path is empty.", 'Give --data a folder.');
}

/** The Postgres URL from `--database-url` or `VIBE_DATABASE_URL`, if either is set. */
export const databaseUrlOf = ({ databaseUrl }: StorageFlags): string | undefined =>
  databaseUrl ?? (process.env.VIBE_DATABASE_URL || undefined);

/**
 * Chooses a team server's data folder or database. A flag wins over an environment variable, and
 * between the variables the database wins.
 */
export function storageOf(flags: StorageFlags): Storage {
  if (flags.data !== undefined && flags.databaseUrl !== undefined)
    throw new Refusal(
      'E_USAGE',
      "--data and --database-url are two places for a server's data.",
      'Give one. To go from the folder to Postgres, run vibe team move.',
    );
  const databaseUrl = flags.data === undefined ? databaseUrlOf(flags) : undefined;
  return databaseUrl === undefined ? { data: dataFolder(flags.data) } : { databaseUrl };
}
