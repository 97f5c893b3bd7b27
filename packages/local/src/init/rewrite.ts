import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '@vibe/core/internal';
import { readText, replace, writing } from '../text-file.ts';

/** Gives a file's new text from its old one, which is null if there is no file. */
export type Rewrite = (old: string | null, file: string) => string;

/** A file, and what is to become of it. */
export type Wanted = [file: string, Rewrite];

/** A rewrite that is worked out, and not yet written. */
export interface Planned {
  file: string;
  /** Where the file really is, past any symlinks. */
  target: string;
  old: string | null;
  text: string;
}

const BOM = '\ufeff';

/** The line ending that a text uses. */
export const eolOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

/** A text with a block of lines after it, set off by an empty line. */
export function withBlock(text: string, block: string): string {
  const gap = text.trim() ? (text.endsWith('\n') ? '\n' : '\n\n') : '';
  return text + (gap + block).replaceAll('\n', eolOf(text));
}

/** The refusal of a file that is in the way. */
export function inTheWay(cause: string, remedy = 'Mend it or move it away'): Refusal {
  return new Refusal('E_USAGE', cause, `${remedy}, and run vibe init again. Nothing was changed.`);
}

/** Where a file is or will be. Refuses a path on which none could be made. */
function realPlace(file: string, isFolder = false): string {
  if (fs.existsSync(file)) {
    if (isFolder && !fs.statSync(file).isDirectory()) throw inTheWay(`${file} is not a folder.`);
    return fs.realpathSync.native(file);
  }
  const place = path.join(realPlace(path.dirname(file), true), path.basename(file));
  if (isLink(place)) throw inTheWay(`${file} is a symlink to nothing.`);
  return place;
}

function isLink(file: string): boolean {
  try {
    return fs.lstatSync(file).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Works out every rewrite. Of paths that symlinks make one file, only the first counts. */
export function plan(wanted: Wanted[]): Planned[] {
  const byTarget = new Map<string, Planned>();
  for (const [file, rewrite] of wanted) {
    const target = realPlace(file);
    if (byTarget.has(target)) continue;
    const old = readText(file);
    byTarget.set(target, { file, target, old, text: rewrite(old, file) });
  }
  return [...byTarget.values()];
}

/** Writes so that a full disk can't cost a file's old content. `newMode` is for a file that is new. */
export function write({ file, target, old, text }: Planned, newMode?: number): void {
  if (text === old) return;
  writing(file, () => {
    if (old !== null && text.startsWith(old))
      return fs.appendFileSync(target, text.slice(old.length));
    const bom = old !== null && fs.readFileSync(target, 'utf8').startsWith(BOM) ? BOM : '';
    const mode = old === null ? newMode : fs.statSync(target).mode;
    fs.mkdirSync(path.dirname(target), { recursive: true });
    replace(target, bom + text, mode);
  });
}
