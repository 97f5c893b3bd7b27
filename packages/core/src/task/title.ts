const TITLE_LENGTH = 120;

/** Splits a text into a task's title, which is its first line, and a description. None of it is lost. */
export function splitTitle(text: string): { title: string; description?: string } {
  const [line = '', ...rest] = text.trim().split(/\r?\n/);
  const first = Array.from(line.replace(/^#+\s+/, '').trim());
  if (first.length > TITLE_LENGTH)
    return { title: `${first.slice(0, TITLE_LENGTH - 1).join('')}…`, description: text };
  const description = rest.join('\n').replace(/^\s*\n/, '');
  return { title: first.join(''), ...(description && { description }) };
}
