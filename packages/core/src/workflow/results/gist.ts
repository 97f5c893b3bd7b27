/** The first paragraph of a text, on one line. The whole of it is in the run's handoffs. */
export function gistOf(text: string, longest = 400): string {
  const [first = ''] = text.trim().split(/\r?\n\s*\n/, 1);
  const characters = Array.from(first.replace(/\s+/g, ' '));
  return characters.slice(0, longest).join('') + (characters[longest] ? '…' : '');
}
