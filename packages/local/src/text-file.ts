import fs from 'node:fs';
import path from 'node:path';
import { messageOf, Refusal } from '@vibe/core/internal';

/** The text of a file, less any byte order mark, or null if there is no such file. */
export function readText(file: string): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(fs.readFileSync(file));
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === 'ENOENT') return null;
    throw code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
      ? new Refusal('E_USAGE', `${file} is not UTF-8 text.`, 'Save it again as UTF-8.')
      : new Refusal(
          'E_USAGE',
          `${file} can't be read: ${messageOf(error)}.`,
          'Make it a readable file.',
        );
  }
}

/** Runs work that writes files, and turns its failure into `E_STORE_WRITE`. */
export function withWriteRefusal<T>(target: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Refusal(
      'E_STORE_WRITE',
      `${target} can't be written: ${messageOf(error)}.`,
      'Free some disk space, or make it writable, and try again.',
      { retryable: true },
    );
  }
}

/** Refuses a symlink inside a board, which could lead out of it. */
export function checkNoLink(file: string): void {
  const stats = fs.existsSync(file) ? fs.lstatSync(file, { throwIfNoEntry: false }) : undefined;
  if (!stats?.isSymbolicLink()) return;
  const cause = `${file} is a symlink, and Vibe does not follow symlinks out of a board.`;
  throw new Refusal(
    'E_FORBIDDEN',
    cause,
    'Replace the symlink with the file or folder that it points to.',
  );
}

/** Reads a text file, and refuses one that lies in the board's folder only by way of a symlink. */
export function readWithin(boardDir: string, file: string): string | null {
  for (let entry = file; entry.startsWith(boardDir + path.sep); entry = path.dirname(entry))
    checkNoLink(entry);
  return readText(file);
}

/** Writes a file by renaming a temporary one, so that no reader sees it half written. */
export function writeAtomically(file: string, text: string | Uint8Array, mode?: number): void {
  const tempFile = `${file}.${process.pid}`;
  try {
    fs.writeFileSync(tempFile, text, { flag: 'wx', mode });
    fs.renameSync(tempFile, file);
  } finally {
    fs.rmSync(tempFile, { force: true });
  }
}
