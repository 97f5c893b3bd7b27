import { visit } from 'jsonc-parser';
import { messageOf } from '@vibe/core/internal';
import type { Draft } from './draft.ts';
import type { Item } from './item.ts';
import { LineFlaw, type Reading } from './reading.ts';
import { Values } from './values.ts';

/** Parses JSON, or says on which line it is broken. */
export function parseJson(text: string, name = 'It', firstLine = 1): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    let line: number | undefined;
    const onError = (_code: unknown, _offset: number, _length: number, at: number): void =>
      void (line ??= at);
    visit(text, { onError }, { disallowComments: true });
    // The engine's own words may quote the text, in which there may be a secret.
    const why = messageOf(error).replace(/,? (\.\.\.)?".*$| in JSON at .*$/s, '');
    const at = firstLine + (line ?? 0);
    throw new LineFlaw(at, `${name} is not valid JSON on line ${at}: ${why}.`);
  }
}

/** The line on which each item of a list begins, by its path, such as `tasks/3`. */
export function linesOfItems(
  text: string,
  deepest: number,
): (...path: (string | number)[]) => number {
  const lines = new Map<string, number>();
  let depth = 0;
  const note = (line: number, path: () => (string | number)[]): void => {
    const steps = depth <= deepest ? path() : [];
    if (typeof steps.at(-1) === 'number') lines.set(steps.join('/'), line + 1);
  };
  const begin = (
    _at: number,
    _length: number,
    line: number,
    _column: number,
    path: () => (string | number)[],
  ): void => {
    note(line, path);
    depth += 1;
  };
  const end = (): void => void (depth -= 1);
  visit(text, {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onLiteralValue: (_value, _at, _length, line, _column, path) => note(line, path),
  });
  return (...path) => lines.get(path.join('/')) ?? 1;
}

/** Reads a file that is a JSON list of records, or a single one. Gives how many it holds. */
export function readList(
  file: Item,
  reading: Reading,
  draftOf: (record: Values, where: string) => Draft,
): number {
  const text = reading.text(file);
  const [records, lineOf] = [[parseJson(text, file.shown)].flat(), linesOfItems(text, 1)];
  for (const [at, record] of records.entries())
    reading.record(file, lineOf(at), (where) => draftOf(new Values(record), where));
  return records.length;
}
