import { Readable } from 'node:stream';
import type { Board } from '@vibe/board/internal';
import { Refusal } from '@vibe/core/internal';
import { BYTE_ORDER_MARK, exportCsv, exportJson, parseExportFormat } from '@vibe/importers/export';

/** A board as a download, written while it is sent. */
export async function exportFile(
  board: Board,
  formatName: string,
): Promise<{ body: ReadableStream; headers: Record<string, string> }> {
  const format = parseExportFormat(formatName);
  if (format === 'markdown')
    throw new Refusal(
      'E_USAGE',
      'An export in Markdown is a folder.',
      'Run vibe export --format markdown.',
    );
  // Once the answer has begun, it is too late to refuse.
  await board.getChanges({});
  async function* bytes(): AsyncGenerator<Buffer> {
    if (format === 'csv') yield Buffer.from(BYTE_ORDER_MARK);
    const tally = { tasks: 0, files: 0, missing: [] };
    for await (const piece of (format === 'csv' ? exportCsv : exportJson)(board, tally))
      yield Buffer.from(piece);
  }
  return {
    body: Readable.toWeb(Readable.from(bytes())) as ReadableStream,
    headers: {
      'content-type': `${format === 'csv' ? 'text/csv' : 'application/json'}; charset=utf-8`,
      'content-disposition': `attachment; filename="board.${format}"`,
    },
  };
}
