import path from 'node:path';
import { Option, type Command } from 'commander';
import { callOperation, type RunResult } from '@vibe/board/internal';
import { Refusal } from '@vibe/core/internal';
import {
  repeatableOption,
  singleOption,
  subcommand,
  withRunner,
  type CommonFlags,
} from '../command.ts';
import { parseCount, fileText, textOrStdin, workflowName, workspaceOf } from '../input.ts';
import { printResult } from '../output/print.ts';
import { optionsText, outcomeText, unverifiedText, runsText } from '../output/run-text.ts';
import { nextText, taskLine } from '../output/task-text.ts';
import { sanitize } from '../output/terminal.ts';

type Flags = CommonFlags &
  Partial<
    Record<
      'file' | 'task' | 'parallel' | 'limit' | 'agent' | 'base' | 'type' | 'priority' | 'workspace',
      string
    >
  > &
  Partial<Record<'next' | 'here' | 'guided' | 'wait' | 'takeOver' | 'dryRun', boolean>> & {
    tag?: string[];
  };

/** Formats where a run has stopped. For a guided run, this is the next prompt. */
export async function resultText(result: RunResult): Promise<string> {
  if (result.step) return sanitize(result.step.prompt).trimEnd();
  return `${await taskLine(result.task)}\n${outcomeText(result.run)}${unverifiedText(result)}${optionsText(result)}${nextText(result.next_actions)}`;
}

/** The flag that picks the agent. */
export const agentOption = (): Option =>
  singleOption('--agent <name>', 'claude, codex, opencode or one in the settings');

function checkSources(text: string | undefined, flags: Flags): void {
  const given = [text, flags.file, flags.task, flags.next].filter((source) => source !== undefined);
  if (given.length !== 1) {
    const cause =
      given.length > 0
        ? 'A run is given its work in one way.'
        : 'A run needs both a workflow and its work.';
    throw new Refusal(
      'E_USAGE',
      cause,
      'Name a workflow, such as bugfix, and then one of: "<text>", --file, --task, --next.',
    );
  }
  if (!flags.next && (flags.parallel ?? flags.limit ?? flags.tag) !== undefined) {
    throw new Refusal(
      'E_USAGE',
      '--parallel, --limit and --tag apply only with --next.',
      'Add --next, or leave them out.',
    );
  }
}

/** `vibe run`. */
export function runCommand(): Command {
  const command = subcommand('run', 'have a workflow of agents carry a task to review', [
    'vibe run bugfix "login redirects to a blank page"',
    'vibe run feature --file plan.md --agent codex',
    'vibe run iterate-full "let customers export their orders"',
    'vibe run quick --task 4k7m --here',
    'vibe run solo --next --parallel 3',
  ]);
  return command
    .argument('<workflow>', 'a name from vibe workflow list, or a .yaml file')
    .argument('[text]', 'what to do, as a new task; - reads stdin')
    .addOption(singleOption('--file <path>', 'make the new task from this file'))
    .addOption(singleOption('--task <id>', 'work on this task'))
    .addOption(
      new Option('--next', 'resume answered runs, and try each ready task once').conflicts([
        'guided',
        'wait',
        'priority',
        'takeOver',
      ]),
    )
    .addOption(singleOption('--parallel <n>', 'with --next: this many side by side'))
    .addOption(singleOption('--limit <n>', 'with --next: stop after this many'))
    .addOption(repeatableOption('--tag <tag>', 'with --next: only tasks with this tag'))
    .addOption(singleOption('--type <type>', "the new task's type; with --next, only such tasks"))
    .addOption(singleOption('--priority <priority>', "the new task's priority"))
    .addOption(
      singleOption('--workspace <path>', "the new task's repo; with --next, only its tasks"),
    )
    .addOption(agentOption())
    .addOption(
      singleOption('--base <ref>', "start afresh from this commit, not the task's branch or HEAD"),
    )
    .option('--here', 'work in place, not in a new worktree')
    .option('--guided', 'print each prompt for the calling agent, which answers with vibe step')
    .option('--wait', 'if it parks on a question, wait for the answer and go on')
    .option('--take-over', 'start although another holds the task')
    .option('--dry-run', 'check it, and start nothing')
    .action((name: string, textArgument: string | undefined) => {
      const flags = command.optsWithGlobals<Flags>();
      const { agent, base, here, type, dryRun, json } = flags;
      checkSources(textArgument, flags);
      return withRunner({ ...flags, named: flags.next }, async (board, { location }) => {
        const workspace = flags.workspace && workspaceOf(flags.workspace, location);
        const shared = { workflow: workflowName(name), agent, base, here, type, workspace, dryRun };
        if (flags.next) {
          const parallel = parseCount('--parallel', flags.parallel);
          const limit = parseCount('--limit', flags.limit);
          const result = await board.runReadyTasks({ ...shared, parallel, limit, tags: flags.tag });
          return printResult(result, json, ({ runs }) =>
            runs.length > 0 ? runsText(runs) : 'No task is ready.',
          );
        }
        const { task: id, file, priority, guided, wait, takeOver } = flags;
        const text =
          file === undefined
            ? textArgument && (await textOrStdin('the task', textArgument))
            : fileText('--file', path.resolve(file));
        const input = { ...shared, id, text, priority, guided, wait, takeOver, follow: true };
        return printResult(await callOperation(board, 'startRun', input), json, resultText);
      });
    });
}
