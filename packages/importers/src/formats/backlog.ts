import { compareText, type Status } from '@vibe/core/internal';
import { impliedParent, refTo, type Draft, type Format } from '../draft.ts';
import { parseYaml, splitPage } from '../front-matter.ts';
import { filesIn, find, type Item } from '../item.ts';
import type { Reading } from '../reading.ts';
import { squash, Values } from '../values.ts';
import { readBody } from './backlog-body.ts';

const FOLDERS = ['tasks', 'completed', 'drafts', 'archive/tasks', 'archive/drafts'];
const CONFIGS = ['config.yml', 'config.yaml'];
const ROOT_CONFIG = 'backlog.config.yml';
const PAGE = /^(?!readme\.md$).*\.md$/i;
const NAMED_AS_TASK = /^[a-z_-]+-\d[\d.]* - .*\.md$/i;

/** A record, with what orders it and what it says of others. */
interface Page {
  draft: Draft;
  place: number[];
  subtasks: string[];
}

/** An id without its prefix, its case and its padding, which all vary. Drafts are numbered apart. */
function keyOf(id: string): string {
  const [, prefix, number, rest] =
    /^(\D*)(\d+(?:\.\d+)*)(.*)$/s.exec(id.trim().toLowerCase()) ?? [];
  if (number === undefined) return id.toLowerCase();
  return `${squash(prefix ?? '') === 'draft' ? 'draft-' : ''}${number.replace(/\b0+(?=\d)/g, '')}${rest}`;
}

const ref = (id: string) => refTo(id, keyOf(id));

/** The tool itself reads a year of two digits as coming last, after the day and the month. */
const dated = (written: string | undefined): string | undefined =>
  written?.replace(/^(\d\d)[-/.](\d\d)[-/.](\d\d)(?!\d)/, '20$3-$2-$1');

function pageOf(
  file: Item,
  text: string,
  where: string,
  folder: string,
  meanings: Map<string, Status>,
): Page {
  const { front: stated, body } = splitPage(text);
  const front = stated ?? new Values({});
  const [, named = '', words] = /^(.*?)(?: - (.*))?\.md$/is.exec(file.name) ?? [];
  const id = front.text('id')?.trim() || named;
  const [key, status, assignees] = [
    keyOf(id),
    front.text('status'),
    front.texts('assignee', 'assignees'),
  ];
  const [parent, isDraft] = [front.text('parent_task_id', 'parent'), folder.endsWith('drafts')];
  const [ordinal, subtasks] = [
    Number.parseFloat(front.text('ordinal') ?? ''),
    front.texts('subtasks') ?? [],
  ];
  const parts = readBody(body);
  const draft: Draft = {
    where,
    id,
    key,
    title:
      front.text('title') ||
      /^# (.+)/m.exec(body)?.[1] ||
      words?.replaceAll('-', ' ') ||
      (stated ? '' : named),
    ...parts,
    status,
    statusMeans: meanings.get(squash(status ?? '')),
    archived: folder.startsWith('archive'),
    type: front.text('type'),
    priority: front.text('priority'),
    author: front.text('reporter'),
    assignee: assignees?.[0],
    tags: [...(front.texts('labels') ?? []), ...(isDraft ? ['draft'] : [])],
    files: front.texts('modified_files'),
    created: dated(front.text('created_date')),
    updated: dated(front.text('updated_date')),
    closed: dated(front.text('completed_date')),
    parent: parent ? ref(parent) : impliedParent(key),
    blockedBy: front.texts('dependencies')?.map(ref),
    dates: { due_date: dated(front.text('due_date')) },
    extra: { ...front.rest(), assignees: assignees?.[1] && assignees },
  };
  const numbers = key.match(/\d+/g)?.map(Number) ?? [];
  return {
    draft,
    subtasks,
    place: [Number(isDraft), Number.isNaN(ordinal) ? Number.MAX_VALUE : ordinal, ...numbers],
  };
}

function comparePages(a: Page, b: Page): number {
  const differences = a.place.map((number, at) => number - (b.place[at] ?? -1));
  return (
    differences.find(Boolean) ??
    (a.place.length - b.place.length || compareText(a.draft.where, b.draft.where))
  );
}

/** The folder of the tasks, and what the first and the last of its statuses mean. Nothing else of a config is used. */
function settingsOf(
  item: Item,
  reading: Reading,
): { folder: Item | undefined; meanings: Map<string, Status> } {
  const file = find(item, ROOT_CONFIG, ...CONFIGS);
  const config = file && reading.attempt(file.shown, 1, () => parseYaml(reading.text(file)));
  const statuses = config?.texts('statuses')?.map(squash) ?? [];
  const named = config?.text('backlog_directory');
  const atRoot = file?.name.toLowerCase() === ROOT_CONFIG;
  return {
    folder: atRoot ? find(item, ...(named ? [named] : ['backlog', '.backlog'])) : item,
    meanings: new Map([
      [statuses.at(-1) ?? '', 'done'],
      [squash(config?.text('default_status') ?? '') || (statuses[0] ?? ''), 'todo'],
    ]),
  };
}

/** Backlog.md. */
export const backlog: Format = {
  locate(folder) {
    const isOwn = (one: Item | undefined): boolean =>
      FOLDERS.some((name) => filesIn(find(one, name), NAMED_AS_TASK).length > 0) ||
      (/^\.?backlog$/i.test(one?.name ?? '') && find(one, ...CONFIGS, 'tasks') !== undefined);
    if (find(folder, ROOT_CONFIG)) return folder;
    return [find(folder, 'backlog'), find(folder, '.backlog'), folder].find(isOwn);
  },
  read(item, reading) {
    const [{ folder, meanings }, pages] = [settingsOf(item, reading), new Map<Draft, Page>()];
    if (!folder)
      reading.warn(item.shown, `The folder that ${ROOT_CONFIG} names is not in the project.`);
    const files = FOLDERS.flatMap((name) =>
      filesIn(find(folder, name), PAGE).map((file) => [file, name] as const),
    );
    for (const [file, name] of item.isFolder ? files : [[item, ''] as const]) {
      reading.record(file, 1, (where) => {
        const page = pageOf(file, reading.text(file), where, name, meanings);
        pages.set(page.draft, page);
        return page.draft;
      });
    }
    const parents = new Map(
      [...pages.values()].flatMap(({ draft, subtasks }) =>
        subtasks.map((id) => [keyOf(id), ref(draft.id)] as const),
      ),
    );
    for (const draft of reading.drafts)
      if (!draft.parent?.id) draft.parent = parents.get(draft.key ?? '') ?? draft.parent;
    reading.drafts.sort((a, b) => comparePages(pages.get(a) as Page, pages.get(b) as Page));
  },
};
