import type { Command } from 'commander';
import type { InputOf, RunResult } from '@vibe/board/internal';
import {
  repeated,
  single,
  subcommand,
  withBoard,
  withRunner,
  type CommonFlags,
} from '../command.ts';
import { countOf, longText } from '../input.ts';
import { printResult } from '../output/print.ts';
import { runsText, runText } from '../output/run-text.ts';
import { agentOption, resultText } from './run.ts';

/** `vibe runs`. */
export function runsCommand(): Command {
  const command = subcommand('runs', 'list runs, newest first', [
    'vibe runs',
    "vibe runs 4k7m    shows each of this task's runs whole",
  ]);
  return command
    .argument('[id]', 'a task')
    .addOption(single('--limit <n>', 'how many; 20 unless given, 0 for all'))
    .action((id: string | undefined) => {
      const flags = command.optsWithGlobals<CommonFlags & { limit?: string }>();
      return withBoard(flags, async (board) => {
        await printResult(
          await board.listRuns({ id, limit: countOf('--limit', flags.limit) }),
          flags.json,
          ({ runs }) => {
            if (runs.length === 0)
              return 'No runs yet. Start one: vibe run bugfix "<what is wrong>"';
            return id ? runs.map(runText).join('\n\n\n') : runsText(runs);
          },
        );
      });
    });
}

/** `vibe resume`. */
export function resumeCommand(): Command {
  const command = subcommand(
    'resume',
    'go on with a run that was interrupted or has been answered',
    ['vibe resume 4k7m', 'vibe resume 4k7m --from fail_to --agent codex'],
  );
  return command
    .argument('<id>', 'the task')
    .addOption(single('--from <where>', 'current (default), fail_to or start'))
    .addOption(agentOption())
    .option('--wait', 'if it parks on a question, wait for the answer and go on')
    .option('--take-over', 'go on with a run that another clone began')
    .option('--dry-run', 'check it, and start nothing')
    .action((id: string) => {
      const flags = command.optsWithGlobals<CommonFlags & InputOf<'resumeRun'>>();
      const { from, agent, wait, takeOver, dryRun } = flags;
      return withRunner(flags, async (board) => {
        const result = await board.resumeRun({
          id,
          from,
          agent,
          wait,
          takeOver,
          dryRun,
          follow: true,
        });
        await printResult(result, flags.json, resultText);
      });
    });
}

/** `vibe abort`. */
export function abortCommand(): Command {
  const command = subcommand('abort', "end a task's run; its work stays on its branch", [
    'vibe abort 4k7m',
  ]);
  return command
    .argument('<id>', 'the task')
    .option('--take-over', 'for an agent: end a run that it is not playing')
    .option('--dry-run', 'check it, and stop nothing')
    .action((id: string) => {
      const flags = command.optsWithGlobals<CommonFlags & InputOf<'abortRun'>>();
      return withBoard(flags, async (board) =>
        printResult(
          await board.abortRun({ id, takeOver: flags.takeOver, dryRun: flags.dryRun }),
          flags.json,
          resultText,
        ),
      );
    });
}

type StepFlags = CommonFlags &
  Partial<Record<'step' | 'decision' | 'summary' | 'question' | 'document' | 'answer', string>> & {
    finding?: string[];
    option?: string[];
    dryRun?: boolean;
  };

/** `vibe step`. */
export function stepCommand(): Command {
  const command = subcommand(
    'step',
    "answer for a guided run's current role, and get the next prompt",
    [
      'vibe step 4k7m --decision implemented --summary "Kept the return URL"',
      'vibe step 4k7m --step 3 --answer - < answer.json',
      'vibe step 4k7m    prints the current prompt again',
    ],
  );
  return command
    .argument('<id>', 'the task')
    .addOption(single('--step <n>', "the step's number, so that a repeated command counts once"))
    .addOption(single('--decision <word>', "one of the role's words"))
    .addOption(single('--summary <text>', 'the handoff; - reads any long text from stdin'))
    .addOption(repeated('--finding <text>', 'something that must change; repeat for more'))
    .addOption(single('--question <text>', 'with blocked: what a person must say'))
    .addOption(repeated('--option <text>', 'an answer to choose from; repeat for more'))
    .addOption(single('--document <text>', 'the document that the role owes'))
    .addOption(
      single('--answer <text>', 'or the whole answer: JSON, or Markdown with a Decision line'),
    )
    .option('--dry-run', 'check it, and write nothing')
    .action((id: string) => {
      const flags = command.optsWithGlobals<StepFlags>();
      const { decision, question, finding: findings, option: options, dryRun } = flags;
      const long = async (name: 'summary' | 'document' | 'answer') =>
        flags[name] && longText(`--${name}`, flags[name]);
      return withRunner(flags, async (board) => {
        const texts = {
          summary: await long('summary'),
          document: await long('document'),
          answer: await long('answer'),
        };
        const step = countOf('--step', flags.step);
        const result = await board.submitStep({
          id,
          step,
          decision,
          question,
          findings,
          options,
          ...texts,
          dryRun,
          timeoutSec: 0,
        });
        await printResult(result, flags.json, (done) => resultText(done as RunResult));
      });
    });
}
