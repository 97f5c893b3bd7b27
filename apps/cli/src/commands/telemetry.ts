import { Option, type Command } from 'commander';
import { readUsage, setCounting, type Usage } from '@vibe/local';
import { subcommand, type CommonFlags } from '../command.ts';
import { printResult } from '../output/print.ts';
import { table } from '../output/table.ts';
import { indentBlock, colours } from '../output/terminal.ts';

async function usageText({ enabled, file, commands, moves }: Usage): Promise<string> {
  const parts = [
    enabled
      ? `Counting is on, in ${file}. It holds no task content, and nothing is sent.`
      : 'Counting is off. vibe telemetry --enable counts commands and status moves in a local file.',
  ];
  for (const [heading, counts] of Object.entries({ Commands: commands, 'Status moves': moves })) {
    const rows = Object.entries(counts)
      .toSorted(([, a], [, b]) => b - a)
      .map(([name, count]) => [name, String(count)]);
    if (rows.length > 0) parts.push(`${colours.bold(heading)}\n${indentBlock(await table(rows))}`);
  }
  return parts.join('\n\n');
}

/** `vibe telemetry`. */
export function telemetryCommand(): Command {
  const command = subcommand('telemetry', 'count your own use of Vibe, on this machine only', [
    'vibe telemetry --enable',
    'vibe telemetry',
  ]);
  return command
    .addOption(new Option('--enable', 'start counting').conflicts('disable'))
    .option('--disable', 'stop counting')
    .action(() => {
      const flags = command.optsWithGlobals<CommonFlags & { enable?: true; disable?: true }>();
      if (flags.enable ?? flags.disable) setCounting(flags.enable ?? false);
      return printResult(readUsage(), flags.json, usageText);
    });
}
