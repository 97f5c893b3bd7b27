import { parseDocument } from 'yaml';
import { boundedYaml, messageOf, Refusal } from '@vibe/core/internal';
import { LineError } from './import-session.ts';
import { RecordReader } from './record-reader.ts';

const FRONT_MATTER = /^(\s*)---[ \t]*\n(|[^]*?\n)---[ \t]*(?:\n|$)/;

// Values that are not valid YAML unquoted. People write them so, and the tools let them.
const HANDLE = /(?<=^[ \t]{0,9}(?:[\w-]{1,40}:|-)[ \t]{1,9})@[^\n]*/gm;
const HANDLES_IN_LIST = /(?<![^\n])[\w-]+:[ \t]*\[[^\n'"@]*@[^\n'"]*\][ \t]*$/gm;
const TITLE = /(?<=^title:[ \t]{1,9})[^\s'">|][^\n]*$(?!\n[ \t])/gim;

const quoted = (text: string): string => JSON.stringify(text.trimEnd());

/** Parses YAML with every value as text, as the id 4.10 is not the number 4.1. */
export function parseYaml(text: string, firstLine = 1): RecordReader {
  const repaired = text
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
  const document = boundedYaml(repaired, (yaml) => parseDocument(yaml, options));
  const [firstError] = document.errors;
  try {
    if (firstError) throw firstError;
    return new RecordReader(document.toJS({ maxAliasCount: -1 }) ?? {});
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const line = firstLine + repaired.slice(0, firstError?.pos[0] ?? 0).split('\n').length - 1;
    throw new LineError(line, `Its YAML is not valid: ${messageOf(error)}.`);
  }
}

/** A Markdown file's front matter, which is null if it has none, and its body. */
export function splitPage(text: string): { front: RecordReader | null; body: string } {
  const [whole, blank = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  if (whole)
    return { front: parseYaml(yaml, blank.split('\n').length + 1), body: text.slice(whole.length) };
  if (/^\s*---[ \t]*\n[\w-]+:/.test(text))
    throw new LineError(1, 'Its front matter has no closing line of three dashes.');
  return { front: null, body: text };
}
