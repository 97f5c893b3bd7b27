import { groupBy } from '../../packages/core/src/internal.ts';
import { wholeProgram } from '../../apps/cli/src/program.ts';
import { code, prose, table } from './markdown.ts';

type Command = ReturnType<typeof wholeProgram>;
type Option = Command['options'][number];

const nameOf = (command: Command): string =>
  command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();

const descendants = (command: Command): Command[] =>
  command.commands.flatMap((child) => [child, ...descendants(child)]);

function flagRow({ flags, description, argChoices, envVar }: Option): string[] {
  const notes = [argChoices?.map(code).join(', '), envVar && `or set ${code(envVar)}`];
  return [
    code(flags),
    prose(description) + notes.map((note) => (note ? ` (${note})` : '')).join(''),
  ];
}

/** Commander keeps the examples only as the end of the help. */
function examplesOf(command: Command): string {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const [, examples = ''] = help.split('\nExamples:\n');
  return examples.replace(/^ +/gm, '').replace(/ {3,}/g, '$&# ').trimEnd();
}

function section(command: Command, common: readonly Option[]): string[] {
  const own = command.options.filter(
    ({ hidden, long }) => !hidden && !common.some((option) => option.long === long),
  );
  // A flag that `vibe todo` borrows keeps its heading, which is about `vibe tasks`.
  const groups = groupBy(own, ({ helpGroupHeading }) =>
    command.name() === 'tasks' ? (helpGroupHeading ?? '') : '',
  );
  const argumentRows = command.registeredArguments.map((argument) => {
    const name = argument.name() + (argument.variadic ? '...' : '');
    return [code(argument.required ? `<${name}>` : `[${name}]`), prose(argument.description)];
  });
  return [
    `${command.parent?.parent ? '###' : '##'} ${nameOf(command)}`,
    `${prose(command.description()).replace(/^./, (first) => first.toUpperCase())}.`,
    `\`\`\`sh\n${examplesOf(command)}\n\`\`\``,
    ...table(['Argument', 'Meaning'], argumentRows),
    ...[...groups].flatMap(([heading, options]) => [
      ...(heading ? [prose(heading)] : []),
      ...table(['Flag', 'Meaning'], options.map(flagRow)),
    ]),
  ];
}

/** The page of every command, argument and flag. */
export function commandsPage(): string[] {
  const program = wholeProgram();
  const common = program.options.filter(({ long }) => long !== '--version');
  const index = program.commands.map((command) => [
    `[${code(nameOf(command))}](#vibe-${command.name()})`,
    prose(command.description()),
  ]);
  return [
    '# Commands',
    'This is what `vibe <command> --help` prints, and `vibe --version` gives the version. [Command line](scripting.md#the-command-line) has what holds for them all.',
    ...table(['Command', 'What it does'], index),
    'Every command takes these:',
    ...table(['Flag', 'Meaning'], common.map(flagRow)),
    ...descendants(program).flatMap((command) => section(command, common)),
  ];
}
