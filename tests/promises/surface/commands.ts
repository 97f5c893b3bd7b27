import { wholeProgram } from '../../../apps/cli/src/program.ts';
import { FLAGS } from '../../../apps/cli/src/tasks/flags.ts';
import type { Entry } from './record.ts';

const valuesOf = ({ argChoices }) => argChoices?.map((choice) => `"${choice}"`) ?? ['string'];

function entriesOf(command, path): Entry[] {
  const input = (name, isOptional, kinds) => ({
    path: `${path} ${name}`,
    kinds: [...kinds, ...(isOptional ? ['optional'] : [])],
    way: 'takes',
    parent: path,
  });
  const flags = command.options.flatMap((option) => {
    const kinds = [
      ...(option.required ? [] : ['alone']),
      ...(option.required || option.optional ? valuesOf(option) : []),
      ...(isRepeatable(option) ? ['repeated'] : []),
    ];
    return [option.long ?? [], option.short ?? []]
      .flat()
      .map((name) => input(name, !option.mandatory, kinds));
  });
  const positions = command.registeredArguments.map((one, at) =>
    input(`<${at + 1}>`, !one.required, [...valuesOf(one), ...(one.variadic ? ['repeated'] : [])]),
  );
  const below = command.commands.flatMap((one) =>
    [one.name(), ...one.aliases()].flatMap((name) => entriesOf(one, `${path} ${name}`)),
  );
  return [{ path, kinds: [] }, ...flags, ...positions, ...below];
}

function isRepeatable({ parseArg }) {
  try {
    return parseArg('b', ['a']).length === 2;
  } catch {
    return false;
  }
}

/** Every command with its flags and arguments, as the parser is given them. */
export function readCommands(): Entry[] {
  const modes = Object.values(FLAGS)
    .flat()
    .map(({ option, inputs }) => ({
      path: `vibe tasks ${option.long} in modes`,
      kinds: Object.keys(inputs),
    }));
  return [...entriesOf(wholeProgram(), 'vibe'), ...modes];
}
