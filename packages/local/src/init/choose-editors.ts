import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '@vibe/core/internal';
import { type Editor, EDITORS, type Scope, userScope } from './editors.ts';

/** Whether the `PATH` has a program. It is never run. */
export function isOnPath(program: string): boolean {
  const extensions = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders
    .flatMap((folder) => extensions.map((extension) => path.join(folder, program + extension)))
    .some((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}

function isInUse(editor: Editor, scope: Scope): boolean {
  const signs = [scope, userScope()].flatMap((where) => editor.setup(where).signs);
  return signs.some(fs.existsSync) || editor.programs.some(isOnPath);
}

/** What `--editor` takes. */
export const EDITOR_CHOICES = [...Object.keys(EDITORS), 'all', 'none'];

/** The editors that are named, or with no names, those that the scope or this machine has signs of. */
export function chooseEditors(named: string[] | undefined, scope: Scope): [string, Editor][] {
  const all = Object.entries(EDITORS);
  if (!named) return all.filter(([, editor]) => isInUse(editor, scope));

  const names = named.map((name) => name.toLowerCase());
  const unknown = names.find((name) => !EDITOR_CHOICES.includes(name));
  if (unknown !== undefined) {
    const remedy = `Give --editor one of ${EDITOR_CHOICES.join(', ')}. Repeat it for more.`;
    throw new Refusal('E_USAGE', `"${unknown}" is not an editor that Vibe knows.`, remedy);
  }
  if (names.includes('none') && names.some((name) => name !== 'none')) {
    const remedy = 'Give --editor none alone, or leave it out.';
    throw new Refusal('E_USAGE', '"none" cannot be combined with an editor.', remedy);
  }
  return all.filter(([name]) => names.includes(name) || names.includes('all'));
}
