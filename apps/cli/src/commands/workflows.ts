import path from 'node:path';
import type { Command } from 'commander';
import type { Board } from '@vibe/board/internal';
import { Refusal, wordParser } from '@vibe/core/internal';
import { subcommand, withBoard, withRunner, type CommonFlags } from '../command.ts';
import { textOrStdin, workflowName } from '../input.ts';
import { printResult, problemText } from '../output/print.ts';
import { handoffText, workflowsText } from '../output/run-text.ts';
import { sanitize, oneLine } from '../output/terminal.ts';
import { agentOption } from './run.ts';

/** What `vibe workflow` can do. */
export const WORKFLOW_ACTIONS = ['list', 'show', 'validate', 'eject'] as const;
const parseAction = wordParser('thing to do with a workflow', 'vibe workflow', WORKFLOW_ACTIONS);

type Flags = CommonFlags & { yaml?: boolean; dryRun?: boolean };

function checkFlags(action: string, name: string | undefined, flags: Flags): void {
  const refuse = (cause: string, remedy: string): never => {
    throw new Refusal('E_USAGE', cause, remedy);
  };
  if ((action === 'list') !== (name === undefined)) {
    const cause = `vibe workflow ${action} ${name ? 'takes no' : 'needs a'} name.`;
    refuse(cause, 'Run vibe workflow list, or vibe workflow show <name>.');
  }
  if (flags.yaml && action !== 'show') refuse('--yaml applies only to show.', 'Leave it out.');
  if (flags.dryRun && action !== 'eject')
    refuse('--dry-run applies only to eject.', 'Leave it out.');
}

async function eject(board: Board, name: string, { json, dryRun }: Flags): Promise<void> {
  await printResult(
    await board.ejectWorkflow({ name, dryRun }),
    json,
    ({ name: resolvedName, file }) =>
      oneLine(`${path.relative('.', file)} now takes the place of the built-in ${resolvedName}.`),
  );
}

/** `vibe workflow`. */
export function workflowCommand(): Command {
  const command = subcommand(
    'workflow',
    'list, show and validate workflows, or eject (copy) one to edit it',
    [
      'vibe workflow list',
      'vibe workflow show iterate-full    prints its graph as Mermaid',
      'vibe workflow eject bugfix         copies it to .vibe/workflows, for editing',
      'vibe workflow validate careful-fix',
    ],
  );
  return command
    .argument('[action]', 'list (default), show, validate or eject')
    .argument('[name]', "a workflow's name, or a .yaml file")
    .option('--yaml', "with show: print the workflow's YAML, not its graph")
    .option('--dry-run', 'with eject: check the request, and write nothing')
    .action((argument: string | undefined, name: string | undefined) => {
      const flags = command.optsWithGlobals<Flags>();
      const action = parseAction(argument ?? 'list');
      checkFlags(action, name, flags);
      return withBoard(flags, async (board) => {
        if (!name)
          return printResult(await board.listWorkflows({}), flags.json, ({ workflows }) =>
            workflowsText(workflows),
          );
        if (action === 'eject') return eject(board, name, flags);
        return printResult(
          await board.getWorkflow({ name: workflowName(name) }),
          flags.json,
          ({ text, mermaid, problems, name: resolvedName }) =>
            action === 'show'
              ? sanitize(flags.yaml ? text : mermaid).trimEnd()
              : [
                  ...problems.map((problem) => problemText(problem, 'stdout')),
                  `${oneLine(resolvedName)} is valid.`,
                ].join('\n'),
        );
      });
    });
}

/** `vibe role`. */
export function roleCommand(): Command {
  const command = subcommand(
    'role',
    'run one role in the current checkout, without a task or gates',
    ['vibe role reviewer "the uncommitted changes"', 'vibe role investigator - < crash.log'],
  );
  return command
    .argument('<role>', 'a built-in role, or one in .vibe/roles')
    .argument('<text>', 'what the role should do; - reads stdin')
    .addOption(agentOption())
    .action((role: string, argument: string) => {
      const flags = command.optsWithGlobals<CommonFlags & { agent?: string }>();
      return withRunner(flags, async (board) => {
        const result = await board.runRole({
          role,
          text: await textOrStdin('the role', argument),
          agent: flags.agent,
        });
        await printResult(result, flags.json, ({ question, document }) =>
          [handoffText(result), sanitize(question ?? ''), sanitize(document ?? '')]
            .filter(Boolean)
            .join('\n\n'),
        );
      });
    });
}
