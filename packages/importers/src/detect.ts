// Tells a source's format by its layout.
import { TOOLS, type ImportFormat } from '@vibe/core/internal';
import type { Format } from './draft.ts';
import { backlog } from './formats/backlog.ts';
import { beads } from './formats/beads.ts';
import { csv } from './formats/csv.ts';
import { github } from './formats/github.ts';
import { relay, RELAY_PAGE } from './formats/relay.ts';
import { tagsOf, taskmaster } from './formats/taskmaster.ts';
import { isExport, vibe } from './formats/vibe.ts';
import { vibeflow } from './formats/vibeflow.ts';
import type { Item } from './item.ts';
import { parseJson } from './json.ts';
import type { Reading } from './reading.ts';
import { flaw, isRecord, Values } from './values.ts';

/** Every format's reader. */
export const FORMATS: Record<ImportFormat, Format> = {
  vibeflow,
  relay,
  backlog,
  beads,
  taskmaster,
  github,
  csv,
  vibe,
};

const NAMES = Object.keys(FORMATS) as ImportFormat[];
const SAY_WHICH = `Say what it is with --format ${NAMES.join('|')}.`;

/** The boards in a folder. */
export function boardsIn(folder: Item): [ImportFormat, Item][] {
  return NAMES.flatMap((name): [ImportFormat, Item][] => {
    const found = FORMATS[name].locate?.(folder);
    return found ? [[name, found]] : [];
  });
}

function formatOfJson(data: unknown): ImportFormat | undefined {
  if (isExport(data)) return 'vibe';
  if (tagsOf(data).length > 0) return 'taskmaster';
  const first = [data].flat().find(isRecord);
  if (!first) return Array.isArray(data) ? 'github' : undefined;
  const has = (...names: string[]): boolean => new Values(first).raw(...names) !== undefined;
  if (has('number') || (Array.isArray(data) && has('url', 'state', 'body'))) return 'github';
  if (!has('id')) return undefined;
  if (has('issue_type')) return 'beads';
  if (Array.isArray(data)) return undefined;
  return has('created_at') ? 'beads' : 'vibeflow';
}

function formatOfFile(file: Item, reading: Reading): ImportFormat | undefined {
  const ending = /\.(\w+)$/.exec(file.name)?.[1]?.toLowerCase() ?? '';
  if (/^(xlsx?|ods|numbers)$/.test(ending))
    throw flaw(`${file.shown} is a workbook.`, 'Save its sheet as CSV, and import that.');
  if (ending === 'csv' || ending === 'tsv') return 'csv';
  if (ending === 'jsonl' || ending === 'ndjson') return 'beads';
  const text = reading.text(file).trimStart();
  if (ending === 'md' || text.startsWith('---\n')) {
    if (RELAY_PAGE.test(file.name) || text.includes('\n## 时间线')) return 'relay';
    if (text.startsWith('---')) return 'backlog';
    throw flaw(
      `${file.shown} has no front matter, as a tool's task would.`,
      'For a plan or a checklist, use vibe plan.',
    );
  }
  if (text.startsWith('{"vibeExport":')) return 'vibe';
  if (/^\{.*\}\s*\n\{/.test(text)) return 'beads';
  return ending === 'json' || /^(\{|\[\s*[{\]])/.test(text)
    ? formatOfJson(parseJson(reading.text(file), file.shown))
    : 'csv';
}

/** What a path holds, and the item to read. Refuses if that is nothing, or more than one thing. */
export function detect(item: Item, reading: Reading): [ImportFormat, Item] {
  const { format: given } = reading.options;
  if (!item.isFolder) {
    const format = given ?? formatOfFile(item, reading);
    if (format) return [format, item];
    throw flaw(`${item.shown} is in no format that Vibe knows.`, SAY_WHICH);
  }
  const fitting = (folder: Item | undefined) =>
    (folder ? boardsIn(folder) : []).filter(([name]) => (given ?? name) === name);
  const own = fitting(item);
  const all =
    own.length === 0 && item.name.toLowerCase() === 'tasks' ? fitting(item.parent()) : own;
  if (all[0] && !all[1]) return all[0];
  if (all[0]) {
    const cause = `${item.shown} holds more than one board: ${all.map(([name, { shown }]) => `${TOOLS[name]} in ${shown}`).join(', ')}.`;
    throw flaw(cause, `Import each with ${all.map(([name]) => `--format ${name}`).join(' or ')}.`);
  }
  throw flaw(
    `${item.shown} holds no board of ${given ? TOOLS[given] : 'Vibeflow, Relay, Backlog.md, Beads or Task Master'}.`,
    "Give vibe import that project's folder or, for a CSV, GitHub's issues or an export, the file.",
  );
}
