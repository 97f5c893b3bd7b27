import fs from 'node:fs';
import path from 'node:path';
import {
  checkAttachmentSize,
  LIMITS,
  messageOf,
  quote,
  Refusal,
  textTooLarge,
} from '@vibe/core/internal';
import type { BoardLocation } from '@vibe/local';

let stdinTaken = false;

/** The text itself or, for `-`, whatever comes on stdin. */
export async function longText(flag: string, typed: string): Promise<string> {
  if (typed !== '-') return typed;
  if (stdinTaken) {
    const remedy = `Give ${flag} its text on the command line.`;
    throw new Refusal('E_USAGE', 'Only one text can come from stdin.', remedy);
  }
  stdinTaken = true;
  // Three more bytes allow for a byte order mark. The operation applies the exact limit.
  return decode(
    flag,
    await readStdin(LIMITS.textBytes + 3, () => textTooLarge(`text for ${flag}`)),
  );
}

/** All that comes on stdin, unless that is more than `limit` bytes. */
export async function readStdin(limit: number, tooLarge: () => Refusal): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decode(flag: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const remedy = 'Save it again as UTF-8.';
    throw new Refusal('E_USAGE', `The text for ${flag} is not UTF-8.`, remedy);
  }
}

/** A file on disk, as the operations take one. */
export function uploadOf(flag: string, file: string): { filename: string; contentB64: string } {
  const filename = path.basename(file);
  try {
    const found = fs.statSync(file);
    if (!found.isFile()) throw new Error('it is not a plain file');
    checkAttachmentSize(filename, found.size);
    return { filename, contentB64: fs.readFileSync(file, 'base64') };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const why =
      (error as { code?: string }).code === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new Refusal('E_NOT_FOUND', `Can't read ${file}: ${why}.`, `Give ${flag} a file's path.`);
  }
}

/** The text of a file that a flag names. */
export function fileText(flag: string, file: string): string {
  if ((fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LIMITS.textBytes + 3)
    throw textTooLarge(`text for ${flag}`);
  return decode(flag, Buffer.from(uploadOf(flag, file).contentB64, 'base64'));
}

/** The whole number that a flag gives, if it is given. */
export function countOf(flag: string, typed: string | undefined): number | undefined {
  if (typed === undefined || /^\d{1,9}$/.test(typed)) return typed ? Number(typed) : undefined;
  throw new Refusal('E_USAGE', `${quote(typed)} is not a count.`, `Give ${flag} a whole number.`);
}

/** A workflow's name or, for a file in the current folder, its whole path. */
export function workflowName(typed: string): string {
  return /\.ya?ml$/i.test(typed) && fs.existsSync(typed) ? path.resolve(typed) : typed;
}

/** A project file's path. It counts from the current folder if it says so or is there. */
export function projectFile(typed: string, { checkoutRoot, personal }: BoardLocation): string {
  const here = fs.realpathSync.native('.') + path.sep;
  const inProject = personal || here.startsWith(path.join(checkoutRoot, path.sep));
  const fromHere = /^\.\.?([/\\]|$)/.test(typed) || fs.existsSync(typed);
  return inProject && fromHere ? path.resolve(typed) : typed;
}

/** A workspace. On the personal board, a folder's path counts from the current one. */
export function workspaceOf(typed: string, { personal }: BoardLocation): string {
  return personal && typed && fs.existsSync(typed) ? path.resolve(typed) : typed;
}
