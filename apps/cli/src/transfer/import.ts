import path from 'node:path';
import type { Imported, OnImport } from '@vibe/board/internal';
import { LIMITS, Refusal, TOOLS, type Remark } from '@vibe/core/internal';
import { withBoard } from '../command.ts';
import type { ImportFlags } from '../commands/transfer.ts';
import { readStdin } from '../input.ts';
import { printResult } from '../output/print.ts';
import { showCount } from '../output/progress.ts';
import { colours, pluralize, oneLine } from '../output/terminal.ts';

const MAX_REMARKS_SHOWN = 20;

function remarksText(heading: string, remarks: Remark[]): string | false {
  const lines = remarks
    .slice(0, MAX_REMARKS_SHOWN)
    .map(({ where, why }) => `  ${colours.dim(oneLine(where))} ${oneLine(why)}`);
  if (remarks.length > MAX_REMARKS_SHOWN)
    lines.push(`  And ${remarks.length - MAX_REMARKS_SHOWN} more; --json lists them all.`);
  return remarks.length > 0 && [heading, ...lines].join('\n');
}

function importText(
  { format, imported, updated, unchanged, skipped, warnings }: Imported,
  dryRun?: boolean,
): string {
  const counts = [
    updated > 0 && `${dryRun ? 'would update' : 'updated'} ${updated}`,
    unchanged > 0 && `${unchanged} unchanged`,
    skipped.length > 0 && `${skipped.length} skipped`,
  ].filter(Boolean);
  const done = `${dryRun ? 'Would import' : 'Imported'} ${pluralize(imported, 'task')} from ${TOOLS[format]}`;
  return [
    remarksText('Worth a look:', warnings),
    remarksText(colours.yellow('Skipped:'), skipped),
    `${[done, ...counts].join('; ')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function readStdinUpload(): Promise<{ filename: string; contentB64: string }> {
  const tooLarge = () =>
    new Refusal(
      'E_TOO_LARGE',
      'The input is larger than 200 MiB.',
      'Split it, and import each part.',
    );
  return {
    filename: 'stdin',
    contentB64: (await readStdin(LIMITS.importBytes, tooLarge)).toString('base64'),
  };
}

/** Imports what is at a path, or comes on stdin. */
export async function importFrom(
  sourcePath: string | undefined,
  flags: ImportFlags,
): Promise<void> {
  const { format, encoding, dateOrder, status: statuses, column: columns, dryRun, json } = flags;
  const source =
    sourcePath === '-' ? await readStdinUpload() : { path: sourcePath && path.resolve(sourcePath) };
  const show = showCount(json);
  const onImport: OnImport = (phase, done, total) =>
    show(`${done}${total ? ` of ${total}` : ''} tasks ${phase}`);
  await withBoard(
    flags,
    async (board) => {
      const result = await board.importBoard({
        ...source,
        format,
        encoding,
        dateOrder,
        statuses,
        columns,
        dryRun,
      });
      // A cycle is among the warnings too.
      const notices = result.notices?.filter(({ code }) => json || code !== 'LINK_CYCLE');
      await printResult({ ...result, notices }, json, () => importText(result, dryRun));
    },
    { onImport },
  );
}
