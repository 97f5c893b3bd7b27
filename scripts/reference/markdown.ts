import { markdownTable } from 'markdown-table';

/** A name as code. */
export const code = (text: string): string => `\`${text}\``;

/** A plain description as Markdown. Its flags are code, and none of it is markup. */
export function prose(text: string): string {
  return text.replace(/[<*~[]/g, '\\$&').replace(/(?<![\w-])--[a-z][\w-]*/g, code);
}

/** A table under these headings, or nothing if it has no rows. */
export function table(headings: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const cells = rows.map((row) => row.map((cell) => cell.replaceAll('|', '\\|')));
  return [markdownTable([headings, ...cells], { alignDelimiters: false })];
}
