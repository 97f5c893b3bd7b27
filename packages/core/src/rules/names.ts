import { quote, Refusal } from '../refusal.ts';
import { inputTerm, remedyOf } from '../remedy.ts';

/** Whether git takes this as a branch's name, and no command would take it for a flag. */
export function isBranchName(name: string): boolean {
  const forbidden = /[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-/]|[/.]$|(^|\/)\.|\.lock(\/|$)/u;
  return name !== '' && name !== '@' && name !== 'HEAD' && !forbidden.test(name);
}

/** Refuses an attachment name that is a path, or that a file system would not take. */
export function checkAttachmentName(name: string): void {
  if (name.trim() && name.length <= 255 && !/[\p{Cc}/\\]|^\.\.?$/u.test(name)) return;
  throw new Refusal(
    'E_USAGE',
    `${quote(name)} is not a plain file name.`,
    remedyOf`Give ${inputTerm('--attach', 'filename')} a name of up to 255 characters with no folder, such as notes.md.`,
  );
}

/** The extension under which an attachment of this name is stored. */
export function extensionOf(name: string): string {
  return /\.([0-9a-z]{1,16})$/.exec(name.toLowerCase())?.[1] ?? 'bin';
}

/** The only types that a browser is allowed to show. None can run a script, as SVG could. */
const PICTURES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['avif', 'image/avif'],
]);

/** The media type of an attachment that is shown as a picture. Any other is a download. */
export function pictureTypeOf(name: string): string | undefined {
  return PICTURES.get(extensionOf(name));
}

/** Whether two names of people, agents or tags are the same but for letter case. */
export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
