import { parseDocument } from 'yaml';
import { boundedYaml, messageOf, Refusal } from '@vibe/core/internal';
import { LineFlaw } from './reading.ts';
import { Values } from './values.ts';

const FRONT_MATTER = /^(\s*)---[ \t]*\n(|[^]*?\n)---[ \t]*(?:\n|$)/;

// People write these unquoted, and the tools let them.
const HANDLE = /(?<=^[ \t]{0,9}(?:[\w-]{1,40}:|-)[ \t]{1,9})@[^\n]*/gm;
const HANDLES_IN_LIST = /(?<![^\n])[\w-]+:[ \t]*\[[^\n'"@]*@[^\n'"]*\][ \t]*$/gm;
const TITLE = /(?<=^title:[ \t]{1,9})[^\s'">|][^\n]*$(?!\n[ \t])/gim;

const quoted = (text: string): string => JSON.stringify(text.trimEnd());

/** YAML in which every value is text, as the id 4.10 is not the number 4.1. */
export function parseYaml(text: string, firstLine = 1): Values {
  const mended = text
    .replace(HANDLE, quoted)
    .replace(HANDLES_IN_LIST, (line) => line.replace(/@[^,\]]*/g, quoted))
    .replace(TITLE, quoted);
  const options = {
    schema: 'failsafe',
    customTags: ['null' as const],
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error' as const,
  };
  const document = boundedYaml(mended, (yaml) => parseDocument(yaml, options));
  const [wrong] = document.errors;
  try {
    if (wrong) throw wrong;
    return new Values(document.toJS({ maxAliasCount: -1 }) ?? {});
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const line = firstLine + mended.slice(0, wrong?.pos[0] ?? 0).split('\n').length - 1;
    throw new LineFlaw(line, `Its YAML is not valid: ${messageOf(error)}.`);
  }
}

/** A Markdown file's front matter, which is null if it has none, and its body. */
export function splitPage(text: string): { front: Values | null; body: string } {
  const [whole, blank = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  if (whole)
    return { front: parseYaml(yaml, blank.split('\n').length + 1), body: text.slice(whole.length) };
  if (/^\s*---[ \t]*\n[\w-]+:/.test(text))
    throw new LineFlaw(1, 'Its front matter has no closing line of three dashes.');
  return { front: null, body: text };
}
