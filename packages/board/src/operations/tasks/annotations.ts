// The only operations that the overlay may call. A page can read their answers, so they cover only its own origin.
import path from 'node:path';
import {
  checkTextSize,
  firstStatusOfNote,
  originOf,
  PAGE_FILES,
  pageSchemas,
  redactBaseline,
  redactSelector,
  redactShownText,
  Refusal,
  splitTitle,
  storedUrl,
  type Annotation,
  type Pin,
  type Task,
} from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { CloneCall } from '../../calls/clone-call.ts';
import { keepFullUrl } from '../../full-urls.ts';
import { idFor } from '../../ids.ts';
import { operation } from '../../operation.ts';
import { inputs, optional, required, text } from '../inputs.ts';
import { addTask } from './create.ts';
import { editResult } from './edit.ts';
import { pathWithin } from './paths.ts';
import { decodeUpload, uploadOf, uploadShape } from './uploads.ts';

const MOST_PINS = 500;

const forbidden = (cause: string): Refusal =>
  new Refusal('E_FORBIDDEN', cause, 'Do that on the board itself.');

/** What a page is told of one of its origin's tasks. */
export function pinOf({ id, title, status, annotation }: Task): Pin {
  const { url, selector = null, signs, text: elementText } = annotation ?? {};
  const identity = signs ? { signs } : elementText && { text: elementText };
  return { id, title, status, url: url ?? '', selector, ...identity };
}

/** A task's id follows from its note, which is what makes sending the note twice harmless. */
const taskIdOf = (url: string, noteId: string): Promise<string> =>
  idFor(`${originOf(url)} ${noteId}`);

/** Makes a source path from a dev server relative to the project's root, if it lies within. */
async function sourcePathOf(file: string, clone: CloneCall): Promise<string> {
  const { root, repo } = clone.projectOf({});
  if (!path.isAbsolute(file)) return (await repo?.findFile(file)) ?? file;
  return (root && pathWithin(root, file)) ?? file;
}

/** Makes the folder that Vibe serves relative to the project's root. Undefined if it lies outside. */
export function servedFolderOf(folder: string | undefined, clone: CloneCall): string | undefined {
  const { root } = clone.projectOf({});
  return (folder && root && pathWithin(root, folder)) || undefined;
}

/** Creates a task from a note that the overlay sends about an element. */
export const addAnnotation = operation({
  description:
    'Make a task of a note about an element. A note that is sent again makes no second one.',
  access: 'agent',
  place: 'server',
  input: () => {
    const maybe = <Schema extends z.ZodMiniType>(schema: Schema) => z.nullish(schema);
    const source = z.object({
      file: z.string().check(z.maxLength(4096)),
      line: maybe(z.number()),
      col: maybe(z.number()),
    });
    const viewport = z.object({ width: z.number(), height: z.number() });
    const annotation = {
      url: z.string(),
      selector: z.string(),
      source: maybe(source),
      component: maybe(z.string()),
      text: maybe(z.string()),
      viewport: maybe(viewport),
      signs: z.optional(pageSchemas().signs),
      noPictures: z.optional(z.boolean()),
    };
    return z.strictObject({
      noteId: required('Random, and the same each time this note is sent'),
      text: required('Its first line is the title'),
      annotation: z.strictObject(annotation).check(z.describe('The page and the element')),
      baseline: optional(pageSchemas().baseline, 'The element as it is now'),
      screenshotB64: text('A PNG of the element, in base 64'),
      leaveOutUrl: optional(z.boolean(), "Store only the origin of the page's URL"),
      folder: text('The folder that Vibe serves the page from'),
    });
  },
  async gather({ noteId, annotation, baseline, leaveOutUrl, folder }, clone) {
    const { source } = annotation;
    const located = source && { ...source, file: await sourcePathOf(source.file, clone) };
    const url = storedUrl(annotation.url, leaveOutUrl);
    if (url !== annotation.url)
      await keepFullUrl(clone.mode.files, await taskIdOf(url, noteId), annotation.url);
    // Redacted here too, so that a clone sends a team server nothing private.
    const input = {
      annotation: { ...annotation, url, source: located },
      baseline: baseline && redactBaseline(baseline),
      folder: servedFolderOf(folder, clone),
    };
    return { input };
  },
  async run(note, call) {
    const { noteId, text: noteText, annotation: given, baseline, screenshotB64, folder } = note;
    const {
      url,
      selector,
      source,
      component = null,
      text: elementText = null,
      viewport = null,
      signs,
      noPictures,
    } = given;
    const origin = originOf(url);
    if (!noteId || !selector.trim())
      throw new Refusal('E_USAGE', 'The note has no id or no selector.', 'Give it both.');
    const located = source
      ? {
          file: source.file,
          line: source.line ?? null,
          col: source.col ?? null,
        }
      : null;
    const annotation: Annotation = {
      url: storedUrl(url, note.leaveOutUrl),
      selector: redactSelector(selector),
      source: located,
      component,
      text: elementText && redactShownText(elementText),
      viewport,
      ...(signs && { signs }),
      ...(folder && { folder }),
      ...(noPictures && { noPictures }),
    };
    const baselineJson = baseline && `${JSON.stringify(redactBaseline(baseline), null, 1)}\n`;
    checkTextSize('baseline', baselineJson ?? '');
    const uploads = await Promise.all([
      ...(baselineJson ? [uploadOf(PAGE_FILES.baseline, baselineJson)] : []),
      ...(screenshotB64 && !noPictures
        ? [decodeUpload({ filename: PAGE_FILES.before, contentB64: screenshotB64 })]
        : []),
    ]);
    const id = await taskIdOf(url, noteId);
    const fields = { ...splitTitle(noteText), status: firstStatusOfNote(origin) };
    return call.write(async (writer) => {
      const existing = (await writer.tasks([id])).get(id);
      if (!existing) await addTask(writer, fields, uploads, call, { id, annotation });
      const task = (await writer.tasks([id])).get(id) as Task;
      // A task that has since been pointed elsewhere is no longer this origin's to read.
      return {
        task: pinOf(
          originOf(task.annotation?.url) === origin
            ? task
            : { ...task, ...splitTitle(noteText), annotation },
        ),
      };
    });
  },
});

/** Lists the open tasks about one origin's pages, with only the fields that a page may read. */
export const listPins = operation({
  description: "List the open tasks that are about one origin's pages, oldest first.",
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({ origin: required('Such as http://localhost:5173') }),
  run: ({ origin }, call) =>
    call.read(async (view) => {
      const tasks = await view.find({ origin, open: true, order: 'changed', limit: MOST_PINS });
      const oldestFirst = tasks.toSorted(
        (a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt),
      );
      return { board: call.config.name, tasks: oldestFirst.map(pinOf) };
    }),
});

/** Attaches a file from the overlay to one of its origin's tasks. */
export const attachToAnnotation = operation({
  description: "Attach a new file to one of an origin's own tasks.",
  access: 'agent',
  place: 'server',
  input: () =>
    z.strictObject({ origin: required("The caller's origin"), id: inputs.id, ...uploadShape }),
  async run({ origin, id, ...file }, call) {
    const task = (await call.read((view) => view.tasks([id]))).get(id);
    if (!task || task.deleted || originOf(task.annotation?.url) !== origin) {
      throw new Refusal(
        'TASK_NOT_FOUND',
        'This origin has no such task.',
        'Give the whole id of one of its own.',
      );
    }
    if (
      Object.values<string>(PAGE_FILES).includes(file.filename) ||
      task.attachments.some(({ name }) => name === file.filename)
    ) {
      throw forbidden(`A page may not add or replace ${file.filename}.`);
    }
    return { task: pinOf((await editResult(id, { attach: [file] }, call)).task) };
  },
});
