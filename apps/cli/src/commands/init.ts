import type { Command } from 'commander';
import type { ImportableBoard } from '@vibe/board/internal';
import { shellWord } from '@vibe/core/internal';
import type { InitResult } from '@vibe/local/init';
import { repeatableOption, subcommand, withBoard, type CommonFlags } from '../command.ts';
import { printResult } from '../output/print.ts';
import { table } from '../output/table.ts';
import { colours, pluralize, oneLine } from '../output/terminal.ts';

/** A row for each file, and one for all the skills of a folder. */
function rowsOf(label: string, files: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const group = file.replace(/(?<=vibe-)[\w-]+.SKILL\.md$/, '*');
    groups.set(group, [...(groups.get(group) ?? []), file]);
  }
  return [...groups].map(([group, members]) => [
    label,
    members.length > 1 ? `${group} (${pluralize(members.length, 'skill')})` : members.join(),
  ]);
}

/** The checks that now gate review, or what it means that there are none. */
async function checksText({ checks, setup, proposed }: InitResult): Promise<string> {
  if (Object.keys(checks).length > 0) {
    const rows = await table(Object.entries(checks));
    return [
      'Before a task enters review, these checks must pass:',
      rows.replace(/^/gm, '  '),
      setup && `A new worktree is prepared with: ${oneLine(setup)}`,
      `To change them: ${colours.bold('vibe check --set <name>=<command>')}, or ${colours.bold('--drop <name>')}.`,
    ]
      .filter(Boolean)
      .join('\n');
  }
  const found = oneLine(Object.values(proposed?.checks ?? {}).join(', '));
  return found
    ? `No checks are set, so work will reach review unchecked. To use ${found}: ${colours.bold('vibe init --checks')}`
    : `No checks are set, so work will reach review unchecked. To add one: ${colours.bold('vibe check --set test="<command>"')}`;
}

async function initText(
  result: InitResult & { importable: ImportableBoard[] },
  personal: boolean | undefined,
): Promise<string> {
  const { created, updated, unchanged, edited, editors, steps } = result;
  const untouched = unchanged.filter((file) => !edited.includes(file));
  const rows = [
    ...rowsOf('created', created),
    ...rowsOf('updated', updated),
    ...rowsOf('unchanged', untouched),
    ...edited.map((file) => ['kept', `${file} (you edited it)`]),
  ];
  return [
    await table(rows),
    editors.length > 0
      ? [`Skills, MCP server and start hook are set up for ${editors.join(', ')}.`, ...steps].join(
          '\n  ',
        )
      : `No editor is set up. ${colours.bold('--editor <name>')} adds skills and a start hook for one.`,
    !personal && (await checksText(result)),
    ...result.importable.map(({ tool, path, format }) => {
      const flags = personal
        ? `~/${path} --global`
        : path === '.'
          ? `--format ${format}`
          : shellWord(path);
      return `There is a ${tool} board here. To bring in its tasks: ${colours.bold(`vibe import ${flags}`)}`;
    }),
    `The board is ready. Open it with ${colours.bold(`vibe kanban${personal ? ' --global' : ''}`)}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** `vibe init`. */
export function initCommand(): Command {
  const command = subcommand('init', 'create the board, and set up coding agents to use it', [
    'vibe init             for this project and the editors that Vibe detects',
    'vibe init --global    for your personal board',
    'vibe init --editor claude --editor codex',
    'vibe init --no-checks',
  ]);
  const editors = 'set up claude, codex, opencode, cursor, all or none; repeat for more';
  return command
    .addOption(repeatableOption('--editor <name>', editors))
    .option('--checks', "fail unless the project's test or lint scripts are found")
    .option('--no-checks', "don't use the project's test and lint scripts as checks")
    .action(() => {
      const flags = command.optsWithGlobals<
        CommonFlags & { checks?: boolean; editor?: string[] }
      >();
      return withBoard(flags, async (board, local) => {
        const { initBoard } = await import('@vibe/local/init');
        const initResult = await initBoard(local, { checks: flags.checks, editors: flags.editor });
        const result = { ...initResult, importable: (await board.findImports({})).found };
        await printResult(result, flags.json, () => initText(result, flags.global));
      });
    });
}
