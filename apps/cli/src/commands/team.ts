import path from 'node:path';
import type { Command } from 'commander';
import { Refusal } from '@vibe/core/internal';
import { subcommand, withSubcommands, type CommonFlags } from '../command.ts';
import { printResult } from '../output/print.ts';
import { oneLine } from '../output/terminal.ts';
import {
  databaseOption,
  databaseUrlOf,
  dataFolder,
  dataOption,
  storageOf,
  type StorageFlags,
} from './storage.ts';

function maintenanceCommand(
  [name, argument, argumentHelp]: [name: string, argument?: string, meaning?: string],
  description: string,
  example: string,
  action: (value: string, flags: StorageFlags) => Promise<[result: object, text: string]>,
): Command {
  const command = subcommand(name, description, [
    `vibe team ${name} ${example} --data /var/lib/vibe`,
  ]);
  return (argument ? command.argument(argument, argumentHelp) : command)
    .addOption(dataOption())
    .addOption(databaseOption())
    .action(async () => {
      const flags = command.optsWithGlobals<CommonFlags & StorageFlags>();
      const [result, text] = await action(command.args[0] ?? '', flags);
      await printResult({ ok: true, ...result }, flags.json, () => oneLine(text));
    });
}

const loadTeamServer = () => import('@vibe/server/team');

/** The folder that is backed up or restored. Postgres has its own tools for that. */
function folderOf(flags: StorageFlags): string {
  const storage = storageOf(flags);
  if ('data' in storage) return storage.data;
  const remedy = 'Use pg_dump and pg_restore. All of the data is in the database.';
  throw new Refusal('E_USAGE', "This server's data is in Postgres.", remedy);
}

/** `vibe team`. */
export function teamCommand(): Command {
  const command = subcommand('team', "manage a team server's data, from the server's machine", [
    'vibe team backup vibe-monday.db',
    'vibe team restore vibe-monday.db --data /var/lib/vibe',
    'vibe team reset admin@example.com',
    'vibe team move --database-url postgres://vibe@db.example.com/vibe',
  ]);
  return withSubcommands(command, [
    maintenanceCommand(
      ['backup', '<file>', 'the backup file to create; it must not exist yet'],
      "back up all of the server's data to one file, even while it runs",
      'vibe-monday.db',
      async (filePath, flags) => {
        const file = path.resolve(filePath);
        const bytes = (await loadTeamServer()).backUp(folderOf(flags), file);
        return [
          { file, bytes },
          `Wrote ${file} (${(bytes / 1e6).toFixed(1)} MB). It holds password hashes, so keep it private.`,
        ];
      },
    ),
    maintenanceCommand(
      ['restore', '<file>', 'the backup'],
      'restore a backup into a new data folder',
      'vibe-monday.db',
      async (filePath, flags) => {
        const data = folderOf(flags);
        (await loadTeamServer()).restore(path.resolve(filePath), data);
        return [{ data }, `Restored. Start it with vibe serve --team --data ${data}`];
      },
    ),
    maintenanceCommand(
      ['reset', '<email>', "the account's email address"],
      'print a password-reset link, such as for an admin who is locked out',
      'admin@example.com',
      async (email, flags) => {
        const { openDatabase, resetLink } = await loadTeamServer();
        const database = await openDatabase(storageOf(flags), { existing: true });
        const link = await resetLink(database, email).finally(() => database.close());
        return [{ link }, `This link works once: ${link}`];
      },
    ),
    maintenanceCommand(
      ['move'],
      "copy a stopped server's data folder into an empty Postgres database",
      '--database-url postgres://vibe@db.example.com/vibe',
      async (_none, flags) => {
        const data = dataFolder(flags.data);
        const databaseUrl = databaseUrlOf(flags);
        if (databaseUrl === undefined)
          throw new Refusal(
            'E_USAGE',
            'No database is named to move to.',
            'Give --database-url postgres://user:password@host/name.',
          );
        const rows = await (await loadTeamServer()).moveToPostgres(data, databaseUrl);
        const moved = ['boards', 'tasks', 'files', 'users', 'tokens'].map(
          (table) => `${table} ${rows[table]}`,
        );
        return [
          { rows },
          `Moved (${moved.join(', ')}). The folder is as it was. Start the server with --database-url in place of --data.`,
        ];
      },
    ),
  ]);
}
