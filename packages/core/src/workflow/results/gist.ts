/** The first paragraph of a text, on one line, cut at `maxLength` characters. */
export function gistOf(text: string, maxLength = 400): string {
  const [first = ''] = text.trim().split(/\r?\n\s*\n/, 1);
  const characters = Array.from(first.replace(/\s+/g, ' '));
  return characters.slice(0, maxLength).join('') + (characters[maxLength] ? '…' : '');
}
