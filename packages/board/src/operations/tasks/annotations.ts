// The only operations that the overlay may call. A page can read their answers, so they cover only its own origin.
import path from 'node:path';
import {
  checkTextSize,
  originOf,
  PAGE_FILES,
  pageSchemas,
  Refusal,
  splitTitle,
  type Annotation,
  type Pin,
  type Task,
} from '@vibe/core/internal';
import * as z from 'zod/mini';
import type { CloneCall } from '../../calls/clone-call.ts';
import { idFor } from '../../ids.ts';
import { operation } from '../../operation.ts';
import { inputs, optional, required, text } from '../inputs.ts';
import { addTask, editResult } from './edit.ts';
import { pathWithin } from './paths.ts';
import { decodeUpload, uploadOf, uploadShape } from './uploads.ts';

const MOST_PINS = 500;

const forbidden = (cause: string): Refusal =>
  new Refusal('E_FORBIDDEN', cause, 'Do that on the board itself.');

function pinOf({ id, title, status, annotation }: Task): Pin {
  return { id, title, status, url: annotation?.url ?? '', selector: annotation?.selector ?? null };
}

/** Makes a source path from a dev server relative to the project's root, if it lies within. */
async function sourcePathOf(file: string, clone: CloneCall): Promise<string> {
  const { root, repo } = clone.projectOf({});
  if (!path.isAbsolute(file)) return (await repo?.findFile(file)) ?? file;
  return (root && pathWithin(root, file)) ?? file;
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
    };
    return z.strictObject({
      noteId: required('Random, and the same each time this note is sent'),
      text: required('Its first line is the title'),
      annotation: z.strictObject(annotation).check(z.describe('The page and the element')),
      baseline: optional(pageSchemas().baseline, 'The element as it is now'),
      screenshotB64: text('A PNG of the element, in base 64'),
    });
  },
  async gather({ annotation }, clone) {
    const { source } = annotation;
    const located = source && { ...source, file: await sourcePathOf(source.file, clone) };
    return { input: { annotation: { ...annotation, source: located } } };
  },
  async run({ noteId, text: noteText, annotation: given, baseline, screenshotB64 }, call) {
    const {
      url,
      selector,
      source,
      component = null,
      text: elementText = null,
      viewport = null,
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
      url,
      selector,
      source: located,
      component,
      text: elementText,
      viewport,
    };
    const baselineJson = baseline && `${JSON.stringify(baseline, null, 1)}\n`;
    checkTextSize('baseline', baselineJson ?? '');
    const uploads = await Promise.all([
      ...(baselineJson ? [uploadOf(PAGE_FILES.baseline, baselineJson)] : []),
      ...(screenshotB64
        ? [decodeUpload({ filename: PAGE_FILES.before, contentB64: screenshotB64 })]
        : []),
    ]);
    // The id follows from the note, which is what makes sending it twice harmless.
    const id = await idFor(`${origin} ${noteId}`);
    return call.write(async (writer) => {
      const existing = (await writer.tasks([id])).get(id);
      if (!existing) await addTask(writer, splitTitle(noteText), uploads, call, { id, annotation });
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
      file.filename === PAGE_FILES.after ||
      task.attachments.some(({ name }) => name === file.filename)
    ) {
      throw forbidden(`A page may not replace ${file.filename}.`);
    }
    return { task: pinOf((await editResult(id, { attach: [file] }, call)).task) };
  },
});
