import type { Message } from '../channel.ts';

/** The parts of a message that a person reads. */
export type MessageText = Pick<Message, 'title' | 'body' | 'footer'>;

/**
 * Encodes a message as one text, in `limit` bytes at most. The encoded form is measured, as
 * escapes count too. The body is cut first; the title, then the footer, only if that is not
 * enough.
 */
export function fit(message: MessageText, limit: number, encode: (text: string) => string): string {
  const encoded = ({ title, body, footer }: MessageText): string =>
    encode([title, body, footer].filter(Boolean).join('\n\n'));
  const fits = (candidate: MessageText): boolean => Buffer.byteLength(encoded(candidate)) <= limit;
  let kept = message;
  for (const part of ['body', 'title', 'footer'] as const) {
    if (fits(kept)) break;
    // No character takes less than a byte, so the rest can't fit.
    const text = kept[part]?.slice(0, limit);
    if (text) kept = { ...kept, [part]: shorten(text, (cut) => fits({ ...kept, [part]: cut })) };
  }
  return encoded(kept);
}

function shorten(text: string, fits: (cut: string) => boolean): string {
  const characters = new Intl.Segmenter().segment(text);
  const cutAt = (index: number): string => `${text.slice(0, characters.containing(index)?.index)}…`;
  let low = 0;
  let high = text.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(cutAt(middle))) low = middle;
    else high = middle - 1;
  }
  return cutAt(low);
}
