import { isBranchName, PAGE_FILES, quote, type Annotation, type Fields } from '@vibe/core/internal';
import { refTo, type Draft, type Format } from '../draft.ts';
import { withoutSecrets } from '../extra.ts';
import type { ImportSession } from '../import-session.ts';
import { parseJson } from '../json.ts';
import {
  checkNesting,
  importError,
  isRecord,
  normalizeWord,
  RecordReader,
} from '../record-reader.ts';
import { findPath, itemOf, type SourceItem } from '../source-item.ts';
import { typeMeaning } from '../value-meanings.ts';

const DAY = /^\d{4}-\d\d-\d\d$/;
const TASK_FILE = /^[0-9a-f]{30}\.json$/i;

/** Where the files that go with tasks are, by their names in lower case. */
type AttachmentFolders = Record<'files' | 'screenshots', Map<string, SourceItem>>;

function annotationOf(task: RecordReader): Annotation | null {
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

function fieldsOf(task: RecordReader, type: string | undefined): Fields {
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
  task: RecordReader,
  id: string,
  { files, screenshots }: AttachmentFolders,
  annotated: boolean,
) {
  const present = (files.get(id.toLowerCase())?.children() ?? []).filter(
    ({ name }) => !name.endsWith('.linked.json'),
  );
  const attachments = present.map((file): [string, SourceItem] => [file.name, file]);
  const names = new Set(present.map(({ name }) => name.normalize()));
  const listed = task.records('files', 'name')?.flatMap((file) => file.text('name') || []) ?? [];
  const statedScreenshot = task.text('screenshot');
  const baseline = task.raw('baseline');
  const screenshot =
    screenshots.get(`${id}.png`.toLowerCase()) ??
    screenshots.get(statedScreenshot?.toLowerCase() ?? '');
  const screenshotName = annotated ? PAGE_FILES.before : 'screenshot.png';
  if (screenshot)
    attachments.push([names.has(screenshotName) ? screenshot.name : screenshotName, screenshot]);
  if (baseline) {
    checkNesting(baseline);
    const text = JSON.stringify(
      isRecord(baseline) ? withoutSecrets(baseline, new Set()) : baseline,
    );
    attachments.push(['vibeflow-baseline.json', itemOf('baseline', Buffer.from(text))]);
  }
  const missing = listed.filter((name) => !names.has(name.normalize()));
  return {
    attachments,
    missing: statedScreenshot && !screenshot ? [...missing, statedScreenshot] : missing,
  };
}

function draftOf(
  task: RecordReader,
  where: string,
  folders: AttachmentFolders,
  session: ImportSession,
): Draft {
  const id = task.text('id')?.trim();
  if (!id) throw importError('It has no id.');
  const status = task.text('status');
  const type = task.text('type');
  const fields = fieldsOf(task, type);
  const { attachments, missing } = attachmentsOf(task, id, folders, Boolean(fields.annotation));
  for (const name of missing)
    session.warn(where, `The attachment ${quote(name)} is not there, so only its name is kept.`);
  const links = (task.records('links', 'taskId') ?? []).flatMap((link) => {
    const to = link.text('taskId');
    return to ? { ref: refTo(to), type: normalizeWord(link.text('type') ?? '') } : [];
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
    // A `blocks` link is stored on the blocked task, whatever its name suggests.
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

/** The reader for Vibeflow's folder of JSON task files. */
export const vibeflow: Format = {
  byAge: true,
  locate(folder) {
    const holdsTasks = (child: SourceItem): boolean =>
      TASK_FILE.test(child.name) ||
      (DAY.test(child.name) && child.children().some(({ name }) => /\.json$/i.test(name)));
    const isBoardFolder =
      folder.name === '.vibeflow' || findPath(folder, 'tasks')?.children().some(holdsTasks);
    return findPath(folder, '.vibeflow/tasks')
      ? findPath(folder, '.vibeflow')
      : isBoardFolder
        ? folder
        : undefined;
  },
  read(item, session) {
    const byName = (name: string): Map<string, SourceItem> => {
      const all = [name, `tasks/${name}`].flatMap((path) => findPath(item, path)?.children() ?? []);
      return new Map(all.map((child) => [child.name.toLowerCase(), child]));
    };
    const folders = { files: byName('files'), screenshots: byName('screenshots') };
    const taskFiles = (findPath(item, 'tasks')?.children() ?? []).flatMap((child) =>
      DAY.test(child.name) ? child.children() : child,
    );
    for (const file of item.isFolder
      ? taskFiles.filter(({ name }) => /\.json$/i.test(name))
      : [item])
      session.record(file, 1, (where) =>
        draftOf(new RecordReader(parseJson(session.text(file))), where, folders, session),
      );
  },
};
