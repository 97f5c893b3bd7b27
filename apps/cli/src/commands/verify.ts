import { Option, type Command } from 'commander';
import type { OutputOf } from '@vibe/board/internal';
import { Refusal, VERIFY_TOOLS } from '@vibe/core/internal';
import {
  repeatableOption,
  singleOption,
  subcommand,
  withRunner,
  type CommonFlags,
} from '../command.ts';
import { fileText } from '../input.ts';
import { findingText, pageText } from '../output/page-text.ts';
import { printResult } from '../output/print.ts';
import { nextText } from '../output/task-text.ts';
import { sanitize, oneLine } from '../output/terminal.ts';

interface Flags extends CommonFlags {
  url?: string;
  selector?: string;
  property?: string[];
  signIn?: boolean;
  state?: string;
  dryRun?: boolean;
}

async function resultText({
  ok: _ok,
  notices: _notices,
  evidence,
  next_actions = [],
  tool,
  ...toolOutput
}: OutputOf<'verifyTask'>): Promise<string> {
  if (!tool || !evidence.resolves)
    return (await pageText({ changedStyles: [], ...evidence })) + nextText(next_actions);
  const text = toolOutput.html ?? toolOutput.diff;
  const answer = sanitize(
    typeof text === 'string'
      ? `${text.trimEnd() || 'Nothing changed.'}${typeof toolOutput.warning === 'string' ? `\n${toolOutput.warning}` : ''}`
      : JSON.stringify(toolOutput, null, 2),
  );
  return [
    answer,
    ...evidence.findings.filter(({ code }) => code !== 'NO_BASELINE').map(findingText),
  ].join('\n');
}

/** `vibe verify`. */
export function verifyCommand(): Command {
  const command = subcommand(
    'verify',
    "inspect a task's page element in a real browser; the verdict is left to you",
    [
      'vibe verify 4k7m',
      'vibe verify 4k7m style_query --property color --property padding',
      'vibe verify 4k7m --url http://localhost:5174/cart',
      'vibe verify 4k7m --sign-in',
    ],
  );
  const verifyOnlyFlags = ['selector', 'property', 'dryRun'];
  return command
    .argument('<id>', 'the task')
    .argument('[tool]', `a tool for a closer look: ${VERIFY_TOOLS.join(', ')}`)
    .addOption(singleOption('--url <url>', "open this URL instead of the task's"))
    .addOption(
      singleOption(
        '--selector <css>',
        "with a query tool: inspect this element instead of the task's",
      ),
    )
    .addOption(
      repeatableOption(
        '--property <name>',
        'with a style tool: show this CSS property and its family (border-* for border); * for all',
      ),
    )
    .addOption(
      new Option(
        '--sign-in',
        'open a browser to sign in to your app, and save the sign-in for later',
      ).conflicts([...verifyOnlyFlags, 'state']),
    )
    .addOption(
      singleOption(
        '--state <file>',
        'save the sign-in from this Playwright storage state file',
      ).conflicts([...verifyOnlyFlags, 'url']),
    )
    .option('--dry-run', 'inspect the element, and record nothing')
    .action((id: string, tool: string | undefined) => {
      const flags = command.optsWithGlobals<Flags>();
      const { url, selector, property: properties, signIn, state, dryRun, json } = flags;
      const savesSignIn = signIn || state !== undefined;
      if (savesSignIn && tool)
        throw new Refusal(
          'E_USAGE',
          "Saving a sign-in can't be combined with a tool.",
          'Run one command for each.',
        );
      return withRunner(flags, async (board) => {
        if (!savesSignIn)
          return printResult(
            await board.verifyTask({ id, tool, url, selector, properties, dryRun }),
            json,
            resultText,
          );
        if (signIn && !json)
          process.stderr.write('Sign in in the window that opens, and then close it.\n');
        const result = await board.saveSignIn({
          id,
          url,
          state: state === undefined ? undefined : fileText('--state', state).trim() || 'null',
        });
        return printResult(
          result,
          json,
          ({ saved }) => `The sign-in is kept in ${oneLine(saved)}, which git ignores.`,
        );
      });
    });
}
