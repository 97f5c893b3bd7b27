import { isTerminal } from './streams.ts';
import { oneLine } from './terminal.ts';

/** A cell's text, with how to colour it. */
export type Cell = string | [text: string, paint: (text: string) => string];

const GAP = 2;
const MIN_ELASTIC_WIDTH = 20;

const textOf = (cell: Cell): string => oneLine(typeof cell === 'string' ? cell : cell[0]);

async function measurerFor(texts: string[]): Promise<(text: string) => number> {
  // The library takes longer to load than a list takes to make, and plain ASCII does not need it.
  if (texts.every((text) => /^[ -~]*$/.test(text))) return (text) => text.length;
  return (await import('string-width')).default;
}

function truncate(text: string, width: number, measure: (text: string) => number): string {
  if (measure(text) <= width) return text;
  let kept = '';
  for (const character of text) {
    if (measure(kept + character) >= width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Aligns rows in columns. On a terminal the `elastic` column is cut to make them fit. */
export async function table(rows: Cell[][], elastic?: number): Promise<string> {
  const texts = rows.map((row) => row.map(textOf));
  const measure = await measurerFor(texts.flat());
  const widths: number[] = [];
  for (const row of texts) {
    row.forEach((text, column) => (widths[column] = Math.max(widths[column] ?? 0, measure(text))));
  }
  if (elastic !== undefined && isTerminal('stdout') && process.stdout.columns) {
    const overflow =
      widths.reduce((sum, width) => sum + width + GAP, -GAP) - process.stdout.columns;
    const naturalWidth = widths[elastic] ?? 0;
    if (overflow > 0)
      widths[elastic] = Math.max(
        Math.min(naturalWidth, MIN_ELASTIC_WIDTH),
        naturalWidth - overflow,
      );
  }
  const lines = rows.map((row) =>
    row.map((cell, column) => {
      const width = widths[column] ?? 0;
      const text = truncate(textOf(cell), width, measure);
      const painted = typeof cell === 'string' || !text ? text : cell[1](text);
      return width > 0 ? painted + ' '.repeat(width - measure(text) + GAP) : '';
    }),
  );
  return lines.map((cells) => cells.join('').trimEnd()).join('\n');
}
