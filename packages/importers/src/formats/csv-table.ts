// Finds the table in a CSV file: its separator, its header and its rows.
import { CsvError, parse } from 'csv-parse/sync';
import { quote, Refusal } from '@vibe/core/internal';
import type { Item } from '../item.ts';
import type { Reading } from '../reading.ts';
import { flaw } from '../values.ts';
import { headerReader, type Column } from './csv-columns.ts';

const SEPARATORS = [',', ';', '\t', '|'];

/** A title and some notes may stand above the header. */
const MOST_ABOVE = 30;

/** A row that is not empty, and the line on which it begins. */
export interface Row {
  line: number;
  cells: string[];
}

/** The rows up to the first quote that is never closed, and that one's line. */
function rowsOf(text: Buffer, delimiter: string, to?: number): { rows: Row[]; torn?: number } {
  const rows: Row[] = [];
  let line = 1;
  const note = (cells: string[], { lines }: { lines: number }): string[] | null => {
    if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
    line = lines + 1;
    return to ? cells : null;
  };
  try {
    parse(text, {
      delimiter,
      to,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: note,
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, torn: line };
  }
}

function afterLines(text: Buffer, count: number): Buffer {
  let from = 0;
  for (let left = count; left > 0; left -= 1) from = text.indexOf('\n', from) + 1 || text.length;
  return text.subarray(from);
}

/** The header of a file, what its columns hold, and the rows under it. */
export interface Table {
  header: string[];
  columns: (Column | undefined)[];
  /** What any column holds, each once. */
  kinds: Column[];
  rows: Row[];
}

/** Finds the table in a file. */
export function tableOf(file: Item, reading: Reading): Table {
  // The parser would make bytes of it for each separator that is tried.
  const [text, readHeader] = [
    Buffer.from(reading.text(file)),
    headerReader(reading.options.columns),
  ];
  const candidates = SEPARATORS.flatMap((separator) =>
    rowsOf(text, separator, MOST_ABOVE).rows.map((row) => {
      const columns = readHeader(row.cells);
      return {
        ...row,
        separator,
        columns,
        score: columns.filter(Boolean).length,
        filled: row.cells.filter(Boolean).length,
      };
    }),
  );
  const [best] = candidates.toSorted(
    (a, b) => b.score - a.score || b.filled - a.filled || a.line - b.line,
  );
  if (!best)
    throw flaw(
      `${file.shown} is empty.`,
      'Give vibe import a CSV with a header and a row for each task.',
    );
  if (!best.columns.includes('title')) {
    const cause = `${file.shown} has no column of titles. Line ${best.line} has ${best.cells.slice(0, 12).map(quote).join(', ')}.`;
    const values = best.cells.filter(Boolean).map((header) => `${header}=title`);
    throw new Refusal(
      'E_USAGE',
      cause,
      'Head that column "title", or name it with --column "<its header>=title".',
      { settledBy: { input: 'columns', values } },
    );
  }

  const rows: Row[] = [];
  // After a quote that is never closed, reading goes on with the next line.
  for (let [skip, rest] = [best.line - 1, afterLines(text, best.line - 1)]; rest.length > 0;) {
    const read = rowsOf(rest, best.separator);
    for (const { line, cells } of read.rows)
      if (line + skip > best.line) rows.push({ line: line + skip, cells });
    if (read.torn === undefined) break;
    [skip, rest] = [skip + read.torn, afterLines(rest, read.torn)];
    reading.found.skipped.push({
      where: `${file.shown}:${skip}`,
      why: 'A quote in it is never closed. Mend it, and import again.',
    });
  }
  const [header, { columns }] = [best.cells.map((cell) => cell.trim()), best];
  return { header, columns, kinds: [...new Set(columns.flatMap((one) => one ?? []))], rows };
}
