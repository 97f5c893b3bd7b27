import type { Command } from 'commander';
import { repeatableOption, singleOption, subcommand, type CommonFlags } from '../command.ts';

/** The flags of `vibe plan`. */
export type PlanFlags = CommonFlags &
  Partial<Record<'todo' | 'backlog' | 'skip' | 'log' | 'tag', string[]>> &
  Partial<Record<'yes' | 'dryRun' | 'unattended', boolean>> & { workspace?: string };

/** `vibe plan`. */
export function planCommand(): Command {
  const command = subcommand('plan', "turn a Markdown plan's open items into tasks", [
    'vibe plan docs/plan.md      previews the items, with their numbers',
    'vibe plan docs/plan.md --backlog 2 --skip 5-7 --log 4=4k7m --yes',
  ]);
  return command
    .argument('<file>', 'the plan; - reads stdin')
    .addOption(repeatableOption('--todo <items>', 'items with a clear goal, such as 1,3-5'))
    .addOption(repeatableOption('--backlog <items>', 'items that are still vague'))
    .addOption(repeatableOption('--skip <items>', 'items to leave out'))
    .addOption(
      repeatableOption('--log <item=id>', "an item for a task's timeline; repeat for more"),
    )
    .addOption(repeatableOption('--tag <tag>', 'a tag for every new task; repeat for more'))
    .option('--unattended', 'a schedule may take the new tasks')
    .addOption(singleOption('--workspace <path>', 'the repo that they belong to'))
    .option('-y, --yes', 'write, without asking')
    .option('--dry-run', 'preview, and write nothing')
    .action(async (file: string) =>
      (await import('../plan/file.ts')).filePlan(file, command.optsWithGlobals<PlanFlags>()),
    );
}
