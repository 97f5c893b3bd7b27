import { visit } from 'jsonc-parser';
import { messageOf } from '@vibe/core/internal';
import type { Draft } from './draft.ts';
import { LineError, type ImportSession } from './import-session.ts';
import { RecordReader } from './record-reader.ts';
import type { SourceItem } from './source-item.ts';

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
    throw new LineError(at, `${name} is not valid JSON on line ${at}: ${why}.`);
  }
}

/** The line on which each item of a list begins, by its path, such as `tasks/3`. */
export function linesOfItems(
  text: string,
  maxDepth: number,
): (...path: (string | number)[]) => number {
  const lines = new Map<string, number>();
  let depth = 0;
  const recordLine = (line: number, path: () => (string | number)[]): void => {
    const steps = depth <= maxDepth ? path() : [];
    if (typeof steps.at(-1) === 'number') lines.set(steps.join('/'), line + 1);
  };
  const begin = (
    _at: number,
    _length: number,
    line: number,
    _column: number,
    path: () => (string | number)[],
  ): void => {
    recordLine(line, path);
    depth += 1;
  };
  const end = (): void => void (depth -= 1);
  visit(text, {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onLiteralValue: (_value, _at, _length, line, _column, path) => recordLine(line, path),
  });
  return (...path) => lines.get(path.join('/')) ?? 1;
}

/** Reads a file that is a JSON list of records, or a single one. Gives how many it holds. */
export function readList(
  file: SourceItem,
  session: ImportSession,
  draftOf: (record: RecordReader, where: string) => Draft,
): number {
  const text = session.text(file);
  const records = [parseJson(text, file.displayPath)].flat();
  const lineOf = linesOfItems(text, 1);
  for (const [index, record] of records.entries())
    session.record(file, lineOf(index), (where) => draftOf(new RecordReader(record), where));
  return records.length;
}
