/** A text without the codes that colour it in a terminal, as a program's output may have them. */
export function uncoloured(text: string): string {
  return text.replace(/\p{Cc}\[[\d;]*m/gu, '');
}
