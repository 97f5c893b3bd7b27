import path from 'node:path';
import {
  firstStatusOfNote,
  originOf,
  redactUrl,
  Refusal,
  routeOf,
  type Task,
} from '@vibe/core/internal';
import * as z from 'zod/mini';
import { idFor } from '../../ids.ts';
import { operation } from '../../operation.ts';
import { required, text } from '../inputs.ts';
import { pinOf, servedFolderOf } from './annotations.ts';
import { addTask } from './create.ts';

const isUntouched = ({ status, archived }: Task): boolean =>
  !archived && (status === 'todo' || status === 'backlog');

/** Records which of a design's variants a person has chosen. */
export const chooseVariant = operation({
  description:
    'Record the chosen variant of a design on a task. Choosing again changes that task, until work on it begins.',
  access: 'agent',
  place: 'server',
  input: () =>
    z.strictObject({
      url: required('The page, with the chosen variant shown'),
      chosen: required('The name of the variant'),
      among: required('The path of the folder or page that has the variants'),
      folder: text('The folder that Vibe serves the page from'),
    }),
  gather: ({ folder }, clone) => ({ input: { folder: servedFolderOf(folder, clone) } }),
  async run({ url: given, chosen, among, folder }, call) {
    const origin = originOf(given);
    if (!origin || !chosen.trim())
      throw new Refusal('E_USAGE', 'The choice has no page or no name.', 'Give it both.');
    const url = redactUrl(given);
    const subject = path.posix
      .join(folder ?? '/', routeOf(redactUrl(among)))
      .replace(/^\.$/, call.config.name);
    const title = `Use the variant ${chosen} of ${subject}`;
    const annotation = {
      url,
      selector: null,
      source: null,
      component: null,
      text: null,
      viewport: null,
    };
    return call.write(async (writer) => {
      for (let round = 1; ; round++) {
        const id = await idFor(`${origin} variants of ${subject} ${round}`);
        const earlier = (await writer.tasks([id])).get(id);
        const isOurs = earlier && !earlier.deleted && originOf(earlier.annotation?.url) === origin;
        if (earlier && !(isOurs && isUntouched(earlier))) continue;
        const status = firstStatusOfNote(origin);
        if (!earlier) await addTask(writer, { title, status }, [], call, { id, annotation });
        else if (earlier.title !== title) {
          // A person has released the earlier choice, and not this one.
          if (status === 'backlog' && earlier.status !== status) continue;
          const change = {
            set: { title, annotation },
            comment: { text: `Chose ${chosen} instead.` },
          };
          await call.apply(writer, earlier, { kind: 'edit', change });
        }
        return { task: pinOf((await writer.tasks([id])).get(id) as Task) };
      }
    });
  },
});
