import os from 'node:os';
import type { Command, Option } from 'commander';
import { parse } from 'shell-quote';
import type { CommonFlags } from '../command.ts';
import { valuesOf, type Offer, type Offers, type Slot } from './values.ts';

const CURSOR = '\u0001';
const REDIRECTION = '\u0002';

/** A word that every shell takes as it is. No other is offered, as a repo names its workflows. */
const PLAIN = /^[\p{L}\p{N}_.-]+$/u;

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

/** What the finished words of a line have said. */
interface Reading {
  command: Command;
  /** How many of its arguments are given. */
  given: number;
  /** The flag whose value comes next. */
  open?: Option;
  flags: Record<string, string | true>;
}

function read(program: Command, words: string[]): Reading {
  const reading: Reading = { command: program, given: 0, flags: {} };
  for (const word of words) {
    const { command, open, flags } = reading;
    const [name, value] = splitFlag(word);
    const option = optionOf(command, name);
    const chosen = command.commands.find((one) => one.name() === word);
    reading.open = undefined;
    if (open) flags[open.name()] = word;
    else if (option?.required && value === undefined) reading.open = option;
    else if (option) flags[option.name()] = value ?? true;
    else if (chosen) reading.command = chosen;
    else reading.given += 1;
  }
  return reading;
}

/** The flags that say which board is meant. */
function boardFlags({ flags: { project, global, offline } }: Reading): CommonFlags {
  const folder = typeof project === 'string' ? project : undefined;
  return {
    project: folder?.replace(/^~(?=\/|$)/, os.homedir),
    global: Boolean(global),
    offline: Boolean(offline),
  };
}

function flagsOf(command: Command): Offer[] {
  const options = command.createHelp().visibleOptions(command);
  return options.map(({ long = '', description }) => ({ word: long, note: description }));
}

function offersAt(reading: Reading, typed: string): Offers | Promise<Offers> {
  const { command, open, given } = reading;
  const argument = command.registeredArguments[given];
  const slot: Slot | undefined = open ?? argument;
  if (!open && typed.startsWith('-')) return flagsOf(command);
  if (slot) return valuesOf(command, slot, typed, boardFlags(reading));
  if (given > 0 || command.commands.length === 0) return flagsOf(command);
  return command.commands.map((one) => ({ word: one.name(), note: one.description() }));
}

/** What may stand at the end of a command line. `flag` is the `--flag=` that the word begins with. */
export async function complete(
  program: Command,
  line: string,
): Promise<{ flag: string; offers: Offers }> {
  const words = wordsOf(line);
  const last = words.pop() ?? '';
  if (words.at(-1) === REDIRECTION) return { flag: '', offers: 'files' };
  const [name, value] = splitFlag(last);
  const [flag, typed] = value === undefined ? ['', last] : [`${name}=`, value];
  const offers = await offersAt(read(program, flag ? [...words, name] : words), typed);
  if (offers === 'files') return { flag, offers };
  const fits = ({ word }: Offer): boolean => PLAIN.test(word) && word.startsWith(typed);
  return { flag, offers: offers.filter(fits) };
}
