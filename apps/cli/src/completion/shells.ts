// Each script only passes the line up to the cursor to Vibe, as data, and shows what comes back.
// So it never goes out of date, and nothing that was typed or that is on the board is ever run.
import type { Command } from 'commander';
import { LIMITS, textTooLarge } from '@vibe/core/internal';
import type { Shell } from '../commands/completion.ts';
import { readStdin } from '../input.ts';
import { oneLine } from '../output/terminal.ts';
import { complete } from './complete.ts';

/** What each shell loads, for both `vibe` and `vf`. */
export const SCRIPTS: Record<Shell, string> = {
  bash: `_vibe() {
  local kind word
  COMPREPLY=()
  {
    read -r kind
    while IFS=$'\\t' read -r word _; do COMPREPLY+=("$word"); done
  } < <(printf %s "\${COMP_LINE:0:COMP_POINT}" | vibe completion bash --answer 2>/dev/null)
  # Bash 3 has no compopt, and offers files whenever there is nothing else.
  [[ $kind == files ]] || compopt +o default 2>/dev/null
  return 0
}
complete -o default -F _vibe vibe vf`,

  zsh: `#compdef vibe vf
_vibe() {
  local -a answer
  answer=("\${(@f)$(print -rn -- "\${words[1,CURRENT-1]} $PREFIX" | vibe completion zsh --answer 2>/dev/null)}")
  compset -P 1 '--*='
  if [[ $answer[1] == files ]]; then
    _files
  else
    answer=("\${(@)answer[2,-1]/$'\\t'/:}")
    _describe vibe answer
  fi
}
if [[ $funcstack[1] == _vibe ]]; then _vibe; else compdef _vibe vibe vf; fi`,

  fish: `function __vibe_complete
    set -l answer (commandline -cp | vibe completion fish --answer 2>/dev/null)
    if test "$answer[1]" = files
        complete -C "__vibe_no_such_command "(commandline -ct)
    else
        string join \\n -- $answer[2..]
    end
end
complete -c vibe -f -a '(__vibe_complete)'
complete -c vf -f -a '(__vibe_complete)'`,

  powershell: `Register-ArgumentCompleter -Native -CommandName vibe, vf -ScriptBlock {
  param($word, $command, $cursor)
  $length = $cursor - $command.Extent.StartOffset
  $line = $command.Extent.Text.PadRight($length).Substring(0, $length)
  $kind, $offers = $line | vibe completion powershell --answer 2>$null
  foreach ($offer in $offers) {
    $value, $note = $offer -split '\\t'
    [System.Management.Automation.CompletionResult]::new($value, $value, 'ParameterValue', "$note ")
  }
}`,
};

/** Completes the line on stdin: `files`, or `words` and then a word and its note on each line. */
export async function answerShell(shell: Shell, program: Command): Promise<string> {
  const line = await readStdin(LIMITS.textBytes, () => textTooLarge('command line'));
  const { flag, completions } = await complete(program, line.toString().replace(/\r?\n$/, ''));
  if (completions === 'files') return 'files';
  // Bash and zsh replace what follows the = of --flag=value, and the others the whole word.
  const start = shell === 'bash' || shell === 'zsh' ? '' : flag;
  const lines = completions.map(
    ({ word, note }) => start + word + (note ? `\t${oneLine(note)}` : ''),
  );
  return ['words', ...lines].join('\n');
}
