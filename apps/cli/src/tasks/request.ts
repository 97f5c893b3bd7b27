import { Refusal } from '@vibe/core/internal';
import type { BoardLocation } from '@vibe/local';
import { parseCount, textOrStdin, projectFile, readUpload, workspaceOf } from '../input.ts';
import { FLAGS, MODES, type Flag, type Mode } from './flags.ts';

/** The flags as commander gives them. */
export type ParsedFlags = Record<string, string | string[] | boolean | undefined>;

/** An operation's input, not yet checked. */
export type Input = Record<string, unknown>;

const usage = (cause: string, remedy: string): Refusal => new Refusal('E_USAGE', cause, remedy);
const nameOf = (mode: Mode): string => (mode === 'list' ? 'a list' : (MODES[mode].long ?? mode));

/** Inputs that are passed on even when empty, so that the operation decides whether to refuse them. */
const MAY_BE_EMPTY = new Set([
  'title',
  'comment',
  'commitMessage',
  'verifyReason',
  'discardReason',
]);

/** The mode of `vibe tasks` that the flags pick. Two modes at once are refused. */
export function modeOf(parsedFlags: ParsedFlags): Mode {
  const modes = (Object.keys(MODES) as Mode[]).filter((mode) => parsedFlags[mode] !== undefined);
  if (modes.length <= 1) return modes[0] ?? 'list';
  throw usage(`${modes.map(nameOf).join(' and ')} can't go together.`, 'Run one command for each.');
}

async function readValue(
  { option, reads }: Flag,
  text: string,
  location: BoardLocation,
): Promise<unknown> {
  const name = option.long ?? '';
  switch (reads) {
    case 'long-text':
      return textOrStdin(name, text);
    case 'upload':
      return readUpload(name, text);
    case 'path':
      return projectFile(text, location);
    case 'workspace':
      return workspaceOf(text, location);
    case 'count':
      return parseCount(name, text);
    default:
      return text;
  }
}

/** Turns the flags into the operation's input. A flag that does not apply is refused. */
export async function inputOf(
  mode: Mode,
  parsedFlags: ParsedFlags,
  location: BoardLocation,
): Promise<Input> {
  const input: Input = {};
  const emptied: string[] = [];
  for (const flag of Object.values(FLAGS).flat()) {
    const value = parsedFlags[flag.option.attributeName()];
    const name = flag.option.long;
    const key = flag.inputs[mode];
    if (value === undefined) continue;
    if (!key) {
      const modes = (Object.keys(flag.inputs) as Mode[]).map(nameOf).join(' or ');
      throw usage(
        `${name} does not apply to ${nameOf(mode)}.`,
        `Leave it out, or use it with ${modes}.`,
      );
    }
    if (key in input || (key === 'filePath' && Array.isArray(value) && value.length > 1)) {
      throw usage(`${name} says the same thing twice.`, `Give just one ${key}.`);
    }
    const values: unknown[] = [];
    for (const item of [value].flat()) {
      const blank = item === '' && !flag.empties && !MAY_BE_EMPTY.has(key);
      if (blank) throw usage(`${name} is empty.`, `Give ${name} a value, or leave it out.`);
      values.push(typeof item === 'string' ? await readValue(flag, item, location) : item);
    }
    if (mode === 'edit' && flag.empties && values[0] === '') emptied.push(key);
    else input[key] = Array.isArray(value) && key !== 'filePath' ? values : values[0];
  }
  if (emptied.length > 0)
    input.clear = [...((input.clear as string[] | undefined) ?? []), ...emptied];
  return input;
}
