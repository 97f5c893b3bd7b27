import { inputTerm, wordParser } from '@vibe/core/internal';

export { exportCsv } from './csv.ts';
export { exportJson } from './json.ts';
export { EXPORT_MARK, EXPORTED, exportMarkdown } from './markdown.ts';
export type { Tally } from './tasks.ts';

/** The formats that a board is exported in. */
export const EXPORT_FORMATS = ['json', 'csv', 'markdown'] as const;

/** Parses the name of an export format. */
export const parseExportFormat = wordParser(
  'format that Vibe exports',
  inputTerm('--format', 'format'),
  EXPORT_FORMATS,
  { md: 'markdown' },
);

/** The start of a CSV file. Without it, Excel assumes the system's legacy encoding. */
export const BYTE_ORDER_MARK = '\ufeff';
