import os from 'node:os';
import type { Command, Option } from 'commander';
import { parse } from 'shell-quote';
import type { CommonFlags } from '../command.ts';
import { valuesOf, type Completion, type Completions, type Slot } from './values.ts';

const CURSOR = '\u0001';
const REDIRECTION = '\u0002';

/**
 * Matches a word that needs no quoting in any shell. Only those are offered, as a repo chooses its
 * workflows' names.
 */
const SAFE_WORD = /^[\p{L}\p{N}_.-]+$/u;

/** The words after the program's name. The last is the one at the cursor, and may be empty. */
function wordsOf(line: string): string[] {
  const words = parse(line + CURSOR, process.env).map((word) =>
    typeof word === 'string' ? word : 'pattern' in word ? word.pattern : REDIRECTION,
  );
  return words.slice(1).map((word) => word.replace(CURSOR, ''));
}

function splitFlag(word: string): [name: string, value: string | undefined] {
  const [, name = word, value] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? [];
  return [name, value];
}

const optionOf = (command: Command, name: string): Option | undefined =>
  command.options.find(({ long, short }) => name === long || name === short);

/** The command, arguments and flags parsed from the words before the cursor. */
interface ParsedLine {
  command: Command;
  /** How many of the command's arguments have been given. */
  argumentCount: number;
  /** The flag whose value comes next. */
  pendingOption?: Option;
  flags: Record<string, string | true>;
}

function parseWords(program: Command, words: string[]): ParsedLine {
  const parsed: ParsedLine = { command: program, argumentCount: 0, flags: {} };
  for (const word of words) {
    const { command, pendingOption, flags } = parsed;
    const [name, value] = splitFlag(word);
    const option = optionOf(command, name);
    const chosen = command.commands.find((child) => child.name() === word);
    parsed.pendingOption = undefined;
    if (pendingOption) flags[pendingOption.name()] = word;
    else if (option?.required && value === undefined) parsed.pendingOption = option;
    else if (option) flags[option.name()] = value ?? true;
    else if (chosen) parsed.command = chosen;
    else parsed.argumentCount += 1;
  }
  return parsed;
}

/** The flags that say which board is meant. */
function boardFlags({ flags: { project, global, offline } }: ParsedLine): CommonFlags {
  const folder = typeof project === 'string' ? project : undefined;
  return {
    project: folder?.replace(/^~(?=\/|$)/, os.homedir),
    global: Boolean(global),
    offline: Boolean(offline),
  };
}

function flagsOf(command: Command): Completion[] {
  const options = command.createHelp().visibleOptions(command);
  return options.map(({ long = '', description }) => ({ word: long, note: description }));
}

function completionsAt(parsed: ParsedLine, prefix: string): Completions | Promise<Completions> {
  const { command, pendingOption, argumentCount } = parsed;
  const argument = command.registeredArguments[argumentCount];
  const slot: Slot | undefined = pendingOption ?? argument;
  if (!pendingOption && prefix.startsWith('-')) return flagsOf(command);
  if (slot) return valuesOf(command, slot, prefix, boardFlags(parsed));
  if (argumentCount > 0 || command.commands.length === 0) return flagsOf(command);
  return command.commands.map((child) => ({ word: child.name(), note: child.description() }));
}

/** The completions for a command line's last word. `flag` is the word's `--flag=` prefix, if any. */
export async function complete(
  program: Command,
  line: string,
): Promise<{ flag: string; completions: Completions }> {
  const words = wordsOf(line);
  const last = words.pop() ?? '';
  if (words.at(-1) === REDIRECTION) return { flag: '', completions: 'files' };
  const [name, value] = splitFlag(last);
  const [flag, prefix] = value === undefined ? ['', last] : [`${name}=`, value];
  const completions = await completionsAt(
    parseWords(program, flag ? [...words, name] : words),
    prefix,
  );
  if (completions === 'files') return { flag, completions };
  const matches = ({ word }: Completion): boolean =>
    SAFE_WORD.test(word) && word.startsWith(prefix);
  return { flag, completions: completions.filter(matches) };
}
