import { Refusal } from './refusal.ts';
import { actionTerm, inputTerm, remedyOf } from './remedy.ts';

const MIB = 1024 * 1024;

/** Size limits. Input past one of them is refused with `E_TOO_LARGE`. */
export const LIMITS = {
  titleCharacters: 500,
  textBytes: MIB,
  attachmentBytes: 50 * MIB,
  importBytes: 200 * MIB,
  tags: 100,
  nesting: 50,
  /** The edits of one write, and so the writes of one undo. */
  edits: 500,
  /** The runs that one process executes concurrently. */
  runsAtOnce: 32,
  /** One request: the largest attachment in base 64, with room for the texts beside it. */
  requestBytes: 72 * MIB,
} as const;

/** After this long a call answers that it is pending, as clients give up after about a minute. */
export const PENDING_AFTER_SEC = 45;

/** The size of a text in UTF-8. */
export function utf8Bytes(text: string): number {
  let bytes = 0;
  // An iterator would make an object for each character.
  for (let at = 0; at < text.length; at += 1) {
    const point = text.codePointAt(at) ?? 0;
    if (point >= 0x10000) at += 1;
    bytes += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
  }
  return bytes;
}

/** Whether a parsed value nests deeper than `levels`. Serializing a very deep one would exhaust the stack. */
export function nestsDeeper(value: unknown, levels: number = LIMITS.nesting): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1));
}

/** The refusal for a text over the limit. `what` names the input. */
export function textTooLarge(what: string): Refusal {
  return new Refusal(
    'E_TOO_LARGE',
    `The ${what} is larger than 1 MiB.`,
    remedyOf`Shorten it, or attach it as a file with ${{ ...actionTerm('--attach', 'attach_file'), board: "the task's panel" }}.`,
  );
}

/** Refuses a text over the limit. */
export function checkTextSize(what: string, text: string): void {
  if (text.length * 3 <= LIMITS.textBytes) return;
  if (text.length > LIMITS.textBytes || utf8Bytes(text) > LIMITS.textBytes) {
    throw textTooLarge(what);
  }
}

/** The refusal for more tags than a task takes. */
export function tooManyTags(): Refusal {
  return new Refusal(
    'E_TOO_LARGE',
    `A task takes at most ${LIMITS.tags} tags.`,
    remedyOf`Give fewer with ${inputTerm('--tag', 'tags')}, or drop some with ${inputTerm('--remove-tag', 'removeTags')}.`,
  );
}

/** The refusal for a request that is larger than any that Vibe takes. */
export function requestTooLarge(): Refusal {
  const remedy = 'Keep each attachment within 50 MiB, and each text within 1 MiB.';
  return new Refusal('E_TOO_LARGE', 'The request is too large.', remedy);
}

/** Refuses an attachment over the limit. */
export function checkAttachmentSize(name: string, bytes: number): void {
  if (bytes <= LIMITS.attachmentBytes) return;
  throw new Refusal(
    'E_TOO_LARGE',
    `The attachment ${name} is larger than 50 MiB.`,
    remedyOf`Give ${{ cli: '--attach', mcp: 'contentB64', rest: 'contentB64', board: 'the task' }} a smaller file, or link to it in a comment.`,
  );
}
