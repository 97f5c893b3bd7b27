import type { TranscriptEntry } from '@vibe/board/internal';
import { shortId } from '@vibe/core/internal';
import { coloursOf, oneLine } from './terminal.ts';

const WIDEST = 160;

/** Shows a run or a check on stderr as it goes. With `named`, each line says whose it is. */
export function showProgress(
  named: boolean,
): (taskId: string | null, entry: TranscriptEntry) => void {
  const { bold, dim } = coloursOf('stderr');
  return (taskId, { kind, text }) => {
    // An answer in JSON is shown once it has been read, at the step's end.
    if (kind === 'output' || !text.trim() || (kind === 'text' && /^\s*(```json\s*)?\{/.test(text)))
      return;
    const owner = named && taskId ? `${shortId(taskId)} ` : '';
    const room = (process.stderr.columns || WIDEST) - owner.length - 5;
    const whole = oneLine(text.slice(0, 4000)).trim();
    // A note may be the one thing that a person must act on, so it is never cut.
    const line = kind === 'note' || whole.length <= room ? whole : `${whole.slice(0, room)}…`;
    const shown =
      kind === 'start'
        ? bold(`▸ ${line}`)
        : kind === 'end' || kind === 'note'
          ? `  ${line}`
          : dim(`  ${line}`);
    process.stderr.write(`${dim(owner)}${shown}\n`);
  };
}

/** Shows how far some work has come, on stderr and at most once a second. */
export function showCount(json: boolean | undefined): (line: string) => void {
  let shownAt = Date.now();
  return (line) => {
    if ((json && !process.stderr.isTTY) || Date.now() < shownAt + 1000) return;
    shownAt = Date.now();
    process.stderr.write(`${line}\n`);
  };
}
