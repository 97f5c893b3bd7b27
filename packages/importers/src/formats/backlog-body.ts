// The body of a Backlog.md task: its comments and its summary, and the rest as the description.
import type { DraftNote } from '../draft.ts';
import { squash } from '../values.ts';

const MARKER = /^\s*<!--\s*((?:SECTION:)?[A-Z_]+):(BEGIN|END)\s*-->(.*)$/i;
const CODE_FENCE = /^\s*(`{3,}|~{3,})/;
const COMMENT_FIELD = /^(author|created|index):\s*(.*)$/is;

type Part = 'description' | 'comments' | 'summary';

const PARTS = new Map<string, Part>([
  ['comments', 'comments'],
  ['finalsummary', 'summary'],
  ['sectionfinalsummary', 'summary'],
]);

/** Each comment is its fields and then its text, which is between two rules, or between the older markers. */
function commentsOf(lines: string[]): DraftNote[] {
  const notes: DraftNote[] = [];
  let [fields, text]: [Record<string, string>, string[] | null] = [{}, null];
  const end = (): void => {
    if (text) notes.push({ text: text.join('\n').trim(), by: fields.author, at: fields.created });
    if (text) [fields, text] = [{}, null];
  };
  const marked = lines.some((line) => MARKER.test(line));
  for (const line of lines) {
    const [, name, value = ''] = (!text && COMMENT_FIELD.exec(line)) || [];
    const isRule = line.trim() === '---';
    if (MARKER.test(line) || (isRule && text && !marked)) end();
    else if (name) fields[name.toLowerCase()] = value.trim();
    else if (text) (text as string[]).push(line);
    else if (line.trim()) text = isRule ? [] : [line];
  }
  end();
  return notes;
}

/** Takes a body apart. A heading counts only outside code and outside the tool's own markers. */
export function readBody(body: string): {
  description: string;
  summary: string;
  notes: DraftNote[];
} {
  const parts: Record<Part, string[]> = { description: [], comments: [], summary: [] };
  let [part, marked, code, inList]: [Part, string | null, string | null, boolean] = [
    'description',
    null,
    null,
    false,
  ];
  for (let line of body.split('\n')) {
    const [, written, edge = '', after = ''] = MARKER.exec(line) ?? [];
    const [name, begins] = [squash(written ?? ''), edge.toUpperCase() === 'BEGIN'];
    if (name && name !== 'comment' && (marked ? name === marked : !code)) {
      marked = begins ? name : null;
      part = (begins && PARTS.get(name)) || 'description';
      inList = begins && (name === 'ac' || name === 'dod');
      if (after.trim()) parts[part].push('', after);
      continue;
    }
    const fence: string | undefined = marked ? undefined : CODE_FENCE.exec(line)?.[1];
    if (fence) code = code ? (fence.startsWith(code) ? null : code) : fence;
    const heading = marked || code ? undefined : /^##\s+(.*)/.exec(line)?.[1];
    if (heading !== undefined) {
      part = PARTS.get(squash(heading)) ?? 'description';
      inList = ['acceptancecriteria', 'definitionofdone'].includes(squash(heading));
      if (part !== 'description') continue;
    }
    // Here such a number would read as a link to an issue.
    if (inList) line = line.replace(/^(\s*[-*] \[[ xX]\] )#\d+ /, '$1');
    if (line.trim() || parts[part].at(-1)?.trim() || code || marked) parts[part].push(line);
  }
  const description = parts.description.join('\n').replace(/^\s*## Description[ \t]*(\n|$)/i, '');
  return {
    description: description.trim(),
    summary: parts.summary.join('\n').trim(),
    notes: commentsOf(parts.comments),
  };
}
