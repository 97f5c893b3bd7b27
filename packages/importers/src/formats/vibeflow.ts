import { isBranchName, PAGE_FILES, quote, type Annotation, type Fields } from '@vibe/core/internal';
import { refTo, type Draft, type Format } from '../draft.ts';
import { keepable } from '../extra.ts';
import { find, itemOf, type Item } from '../item.ts';
import { parseJson } from '../json.ts';
import type { Reading } from '../reading.ts';
import { checkNesting, flaw, isRecord, squash, Values } from '../values.ts';
import { typeMeaning } from '../value-meanings.ts';

const DAY = /^\d{4}-\d\d-\d\d$/;
const TASK_FILE = /^[0-9a-f]{30}\.json$/i;

/** Where the files that go with tasks are, by their names in lower case. */
type Stores = Record<'files' | 'screenshots', Map<string, Item>>;

function annotationOf(task: Values): Annotation | null {
  const written = task.text('selector') ?? '';
  const [, inFile, onLine] = /^(\S+\.\w+):(\d+)$/.exec(written) ?? [];
  const file = task.text('file') || inFile;
  const [line, col] = [task.text('line') || onLine, task.text('col')].map(
    (place) => Number(place) || null,
  );
  const annotation = {
    url: task.text('url') || null,
    selector: task.text('cssSelector') || (inFile || written === '/' ? null : written || null),
    source: file ? { file, line: line ?? null, col: col ?? null } : null,
    component: task.text('component') || null,
    text: task.text('annotatedElementText') || null,
    viewport: null,
  };
  return Object.values(annotation).some(Boolean) ? annotation : null;
}

function fieldsOf(task: Values, type: string | undefined): Fields {
  const verified = typeMeaning(type ?? '')?.word === 'Research' ? undefined : task.flag('verified');
  return {
    annotation: annotationOf(task),
    verdict: verified === undefined ? null : verified ? 'pass' : 'fail',
    branch:
      task.take(['branchName'], (name) =>
        typeof name === 'string' && isBranchName(name) ? name : undefined,
      ) ?? null,
    commits: (task.records('commits', 'sha') ?? []).map((commit) => ({
      sha: commit.text('sha') ?? '',
      message: commit.text('message') ?? '',
      at: commit.text('timestamp') ?? '',
    })),
  };
}

/** Only what lies in the task's own folder is taken. A name is never used as a path. */
function attachmentsOf(
  task: Values,
  id: string,
  { files, screenshots }: Stores,
  annotated: boolean,
) {
  const present = (files.get(id.toLowerCase())?.children() ?? []).filter(
    ({ name }) => !name.endsWith('.linked.json'),
  );
  const attachments = present.map((file): [string, Item] => [file.name, file]);
  const names = new Set(present.map(({ name }) => name.normalize()));
  const listed = task.records('files', 'name')?.flatMap((file) => file.text('name') || []) ?? [];
  const [named, baseline] = [task.text('screenshot'), task.raw('baseline')];
  const shot =
    screenshots.get(`${id}.png`.toLowerCase()) ?? screenshots.get(named?.toLowerCase() ?? '');
  const shotName = annotated ? PAGE_FILES.before : 'screenshot.png';
  if (shot) attachments.push([names.has(shotName) ? shot.name : shotName, shot]);
  if (baseline) {
    checkNesting(baseline);
    const text = JSON.stringify(isRecord(baseline) ? keepable(baseline, new Set()) : baseline);
    attachments.push(['vibeflow-baseline.json', itemOf('baseline', Buffer.from(text))]);
  }
  const missing = listed.filter((name) => !names.has(name.normalize()));
  return { attachments, missing: named && !shot ? [...missing, named] : missing };
}

function draftOf(task: Values, where: string, stores: Stores, reading: Reading): Draft {
  const id = task.text('id')?.trim();
  if (!id) throw flaw('It has no id.');
  const [status, type] = [task.text('status'), task.text('type')];
  const fields = fieldsOf(task, type);
  const { attachments, missing } = attachmentsOf(task, id, stores, Boolean(fields.annotation));
  for (const name of missing)
    reading.warn(where, `The attachment ${quote(name)} is not there, so only its name is kept.`);
  const links = (task.records('links', 'taskId') ?? []).flatMap((link) => {
    const to = link.text('taskId');
    return to ? { ref: refTo(to), type: squash(link.text('type') ?? '') } : [];
  });
  const parent = links.find((link) => link.type === 'parent');
  const comments = task.records('comments', 'text') ?? [];
  return {
    where,
    id,
    title: task.text('title'),
    description: task.text('description'),
    status,
    statusMeans: 'todo',
    type,
    priority: task.text('priority'),
    author: task.text('author') || task.text('authorEmail'),
    tags: task.texts('tags'),
    created: task.text('created'),
    updated: task.text('updated'),
    rank: task.text('sortKey'),
    parent: parent?.ref,
    // It stands on the task that waits, whatever its name suggests.
    blockedBy: links.flatMap((link) => (link.type === 'blocks' ? link.ref : [])),
    related: links.flatMap((link) => (link.type === 'blocks' || link === parent ? [] : link.ref)),
    notes: comments.map((comment) => {
      const by = comment.text('author');
      const text =
        comment.text('text') || comment.text('content') || comment.texts('files')?.join(', ');
      return {
        text: text ?? '',
        by,
        agent: by?.toLowerCase() === 'agent',
        at: comment.text('createdAt'),
      };
    }),
    fields,
    attachments,
    extra: { ...task.rest(), missingFiles: missing },
  };
}

/** Vibeflow. */
export const vibeflow: Format = {
  byAge: true,
  locate(folder) {
    const holdsTasks = (one: Item): boolean =>
      TASK_FILE.test(one.name) ||
      (DAY.test(one.name) && one.children().some(({ name }) => /\.json$/i.test(name)));
    const own = folder.name === '.vibeflow' || find(folder, 'tasks')?.children().some(holdsTasks);
    return find(folder, '.vibeflow/tasks') ? find(folder, '.vibeflow') : own ? folder : undefined;
  },
  read(item, reading) {
    const byName = (name: string): Map<string, Item> => {
      const all = [name, `tasks/${name}`].flatMap((path) => find(item, path)?.children() ?? []);
      return new Map(all.map((one) => [one.name.toLowerCase(), one]));
    };
    const stores = { files: byName('files'), screenshots: byName('screenshots') };
    const within = (find(item, 'tasks')?.children() ?? []).flatMap((one) =>
      DAY.test(one.name) ? one.children() : one,
    );
    for (const file of item.isFolder ? within.filter(({ name }) => /\.json$/i.test(name)) : [item])
      reading.record(file, 1, (where) =>
        draftOf(new Values(parseJson(reading.text(file))), where, stores, reading),
      );
  },
};
