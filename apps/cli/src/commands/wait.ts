import type { Command } from 'commander';
import { singleOption, subcommand, withBoard, type CommonFlags } from '../command.ts';
import { parseCount } from '../input.ts';
import { printResult } from '../output/print.ts';
import { nextText, taskLine } from '../output/task-text.ts';
import { indentBlock } from '../output/terminal.ts';

/** `vibe wait`. */
export function waitCommand(): Command {
  const command = subcommand('wait', "wait for the answer to a task's question", [
    'vibe wait 4k7m --as claude    the agent that asked gets its claim back',
    'vibe wait 4k7m --timeout 3600',
  ]);
  return command
    .argument('<id>', 'the task')
    .addOption(
      singleOption(
        '--timeout <seconds>',
        'stop waiting after this long, without an error; 600 by default',
      ),
    )
    .action((id: string) => {
      const flags = command.optsWithGlobals<CommonFlags & { timeout?: string }>();
      const timeoutSec = parseCount('--timeout', flags.timeout);
      return withBoard(flags, async (board) => {
        await printResult(
          await board.waitForDecision({ id, timeoutSec }),
          flags.json,
          async (result) => {
            if (!('task' in result)) return '';
            const { task, answer, timedOut, next_actions } = result;
            const noAnswerText = timedOut
              ? 'No answer yet. The question stays open.'
              : 'It was closed with no answer.';
            return `${await taskLine(task)}\n${answer === null ? noAnswerText : `The answer:\n${indentBlock(answer)}`}${nextText(next_actions)}`;
          },
        );
      });
    });
}
