import type { Command } from 'commander';
import type { Sighting } from '@vibe/board';
import { shellWord } from '@vibe/core';
import type { InitResult } from '@vibe/local/init';
import { repeated, subcommand, withBoard, type CommonFlags } from '../command.ts';
import { printResult } from '../output/print.ts';
import { table } from '../output/table.ts';
import { colours, counted, oneLine } from '../output/terminal.ts';

/** A row for each file, and one for all the skills of a folder. */
function rowsOf(what: string, files: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const group = file.replace(/(?<=vibe-)[\w-]+.SKILL\.md$/, '*');
    groups.set(group, [...(groups.get(group) ?? []), file]);
  }
  return [...groups].map(([group, members]) => [
    what,
    members.length > 1 ? `${group} (${counted(members.length, 'skill')})` : members.join(),
  ]);
}

async function initText(
  result: InitResult & { importable: Sighting[] },
  personal: boolean | undefined,
  adopted: Record<string, string> = {},
): Promise<string> {
  const { created, updated, unchanged, edited, editors, steps } = result;
  const untouched = unchanged.filter((file) => !edited.includes(file));
  const rows = [
    ...rowsOf('created', created),
    ...rowsOf('updated', updated),
    ...rowsOf('unchanged', untouched),
    ...edited.map((file) => ['kept', `${file} (you edited it)`]),
  ];
  const found = Object.values(result.proposed?.checks ?? {}).join(', ');
  const checks = Object.values(adopted).join(', ');
  return [
    await table(rows),
    editors.length > 0
      ? [`Skills, MCP server and start hook are set up for ${editors.join(', ')}.`, ...steps].join(
          '\n  ',
        )
      : `No editor is set up. ${colours.bold('--editor <name>')} adds skills and a start hook for one.`,
    checks && `Before a task enters review, these checks must pass: ${oneLine(checks)}.`,
    found &&
      `These look like the project's checks: ${found}.\nTo have Vibe run them before any task enters review: ${colours.bold('vibe init --checks')}`,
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
  const command = subcommand('init', 'make the board, and tell agents about it', [
    'vibe init             for this project, and the editors that there are signs of',
    'vibe init --global    for you, with the personal board',
    'vibe init --editor claude --editor codex',
    'vibe init --checks',
  ]);
  const editors = 'set up claude, codex, opencode, cursor, all or none; repeat for more';
  return command
    .addOption(repeated('--editor <name>', editors))
    .option('--checks', "make the project's test and lint scripts its checks")
    .action(() => {
      const flags = command.optsWithGlobals<
        CommonFlags & { checks?: boolean; editor?: string[] }
      >();
      return withBoard(flags, async (board, local) => {
        const { initBoard } = await import('@vibe/local/init');
        const made = await initBoard(local, { adopt: flags.checks, editors: flags.editor });
        const result = { ...made, importable: (await board.findImports({})).found };
        const adopted = flags.checks ? local.config().checks : undefined;
        await printResult(result, flags.json, () => initText(result, flags.global, adopted));
      });
    });
}
