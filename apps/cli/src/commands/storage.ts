// The flags that say where a team server's data is.
import path from 'node:path';
import type { Option } from 'commander';
import { Refusal } from '@vibe/core/internal';
import { vibeHome } from '@vibe/local';
import type { Storage } from '@vibe/server/team';
import { single } from '../command.ts';

/** Those flags. */
export interface StorageFlags {
  data?: string;
  databaseUrl?: string;
}

/** The flag that names a team server's folder. */
export const dataOption = (): Option =>
  single('--data <dir>', "the team server's folder; VIBE_DATA, or else ~/.vibe/team");

/** The flag that names its Postgres database. */
export const databaseOption = (): Option =>
  single('--database-url <url>', "the team server's Postgres database; VIBE_DATABASE_URL");

/** That folder. */
export function dataFolder(typed = process.env.VIBE_DATA || path.join(vibeHome(), 'team')): string {
  if (typed) return path.resolve(typed);
  throw new Refusal('E_USAGE', "The data folder's path is empty.", 'Give --data a folder.');
}

/** That database, if one is named. */
export const databaseUrlOf = ({ databaseUrl }: StorageFlags): string | undefined =>
  databaseUrl ?? (process.env.VIBE_DATABASE_URL || undefined);

/** The one of the two that is meant. A flag comes before a variable, and then the database. */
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
