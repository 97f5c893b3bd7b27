// Finds the table in a CSV file: its separator, its header and its rows.
import { CsvError, parse } from 'csv-parse/sync';
import { inputTerm, quote, Refusal, remedyOf } from '@vibe/core/internal';
import type { ImportSession } from '../import-session.ts';
import { importError } from '../record-reader.ts';
import type { SourceItem } from '../source-item.ts';
import { headerReader, type Column } from './csv-columns.ts';

const SEPARATORS = [',', ';', '\t', '|'];

/** How many rows are searched for the header, as a title and notes may stand above it. */
const HEADER_SEARCH_ROWS = 30;

/** A row that is not empty, and the line on which it begins. */
export interface Row {
  line: number;
  cells: string[];
}

/** The rows up to the first quote that is never closed, and that one's line. */
function rowsOf(
  text: Buffer,
  delimiter: string,
  maxRows?: number,
): { rows: Row[]; unclosedQuoteLine?: number } {
  const rows: Row[] = [];
  let line = 1;
  const onRecord = (cells: string[], { lines }: { lines: number }): string[] | null => {
    if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
    line = lines + 1;
    return maxRows ? cells : null;
  };
  try {
    parse(text, {
      delimiter,
      to: maxRows,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: onRecord,
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, unclosedQuoteLine: line };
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
  /** The distinct fields in `columns`. */
  kinds: Column[];
  rows: Row[];
}

/** Finds the table in a file. */
export function tableOf(file: SourceItem, session: ImportSession): Table {
  // Encoded once here, or the parser would do it for each separator that is tried.
  const text = Buffer.from(session.text(file));
  const readHeader = headerReader(session.options.columns);
  const candidates = SEPARATORS.flatMap((separator) =>
    rowsOf(text, separator, HEADER_SEARCH_ROWS).rows.map((row) => {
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
    throw importError(
      `${file.displayPath} is empty.`,
      'Import a CSV with a header and a row for each task.',
    );
  if (!best.columns.includes('title')) {
    const cause = `${file.displayPath} has no column of titles. Line ${best.line} has ${best.cells.slice(0, 12).map(quote).join(', ')}.`;
    const values = best.cells.filter(Boolean).map((header) => `${header}=title`);
    throw new Refusal(
      'E_USAGE',
      cause,
      remedyOf`Give that column the header "title", or name it with ${inputTerm('--column', 'columns')} "<its header>=title".`,
      { settledBy: { input: 'columns', values } },
    );
  }

  const rows: Row[] = [];
  let skip = best.line - 1;
  let rest = afterLines(text, skip);
  // After a quote that is never closed, reading goes on with the next line.
  while (rest.length > 0) {
    const read = rowsOf(rest, best.separator);
    for (const { line, cells } of read.rows)
      if (line + skip > best.line) rows.push({ line: line + skip, cells });
    if (read.unclosedQuoteLine === undefined) break;
    skip += read.unclosedQuoteLine;
    rest = afterLines(rest, read.unclosedQuoteLine);
    session.found.skipped.push({
      where: `${file.displayPath}:${skip}`,
      why: 'A quote in it is never closed. Mend it, and import again.',
    });
  }
  const header = best.cells.map((cell) => cell.trim());
  const { columns } = best;
  return { header, columns, kinds: [...new Set(columns.flatMap((column) => column ?? []))], rows };
}
