import { Argument, Option, type Command } from 'commander';
import { subcommand, type CommonFlags } from '../command.ts';
import { printResult } from '../output/print.ts';

const SHELLS = ['bash', 'zsh', 'fish', 'powershell'] as const;

/** A shell that Vibe can complete in. */
export type Shell = (typeof SHELLS)[number];

/** `vibe completion`. */
export function completionCommand(wholeProgram: () => Command): Command {
  const command = subcommand('completion', "print a shell's tab-completion script", [
    'vibe completion fish | source',
    'eval "$(vibe completion bash)"',
    'eval "$(vibe completion zsh)"',
    'vibe completion powershell | Out-String | Invoke-Expression',
  ]);
  return command
    .addArgument(new Argument('<shell>', SHELLS.join(', ')).choices(SHELLS))
    .addOption(new Option('--answer', 'for that script: complete the line on stdin').hideHelp())
    .action(async (shell: Shell) => {
      const { json, answer } = command.optsWithGlobals<CommonFlags & { answer?: boolean }>();
      const { SCRIPTS, answerShell } = await import('../completion/shells.ts');
      const text = answer ? await answerShell(shell, wholeProgram()) : SCRIPTS[shell];
      await printResult({ ok: true, text }, json, () => text);
    });
}
