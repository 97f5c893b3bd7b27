import {
  quote,
  Refusal,
  remedyOf,
  STORED_FILE,
  type Attachment,
  type Term,
} from '@vibe/core/internal';
import * as z from 'zod/mini';
import { findTask } from '../../find-task.ts';
import { operation } from '../../operation.ts';
import type { StoreView } from '../../store.ts';
import { inputs, required, text } from '../inputs.ts';
import { findRun } from './runs.ts';

/** Gets a run's stages, documents, decisions and findings. */
export const getIteration = operation({
  description: "Get a run's stages, its documents with their versions, its decisions and findings.",
  access: 'viewer',
  place: 'server',
  input: () => z.strictObject({ id: inputs.id, runId: text('Which run; the latest unless given') }),
  run: ({ id, runId }, call) =>
    call.read(async (view) => {
      // Loaded here, as few commands need it and all would pay for it.
      const { iterationView } = await import('../../views/iteration-view.ts');
      return { iteration: await iterationView(view, await findRun(view, id, runId), call) };
    }),
});

/** Reads an attachment as text. The store checks the hash, so a file that was changed in place is never returned. */
async function textOf(view: StoreView, { name, file }: Attachment): Promise<string> {
  const bytes = await view.readFile(file);
  if (bytes) return new TextDecoder().decode(bytes);
  const remedy = 'Run vibe sync where it was written, and pull.';
  throw new Refusal('E_NOT_FOUND', `The content of ${name} is not on this board.`, remedy);
}

/** Reads one version of a document. */
export const readDocument = operation({
  description: "Get the text of one version of a run's document.",
  access: 'viewer',
  place: 'server',
  input: () =>
    z.strictObject({
      id: inputs.id,
      file: required("The version's file, or the document's name for its latest"),
    }),
  run: ({ id, file }, call) =>
    call.read(async (view) => {
      const task = await findTask(view, id);
      const found = STORED_FILE.test(file)
        ? (await view.events(task.id))
            .flatMap(({ attach }) => attach ?? [])
            .find((attachment) => attachment.file === file)
        : task.attachments.find(({ name }) => name === file);
      if (found) return { name: found.name, file: found.file, text: await textOf(view, found) };
      const showTask: Term = {
        cli: `vibe tasks --get ${task.id}`,
        mcp: 'get_task',
        rest: `GET /api/tasks/${task.id}`,
        board: "The task's panel",
      };
      throw new Refusal(
        'E_NOT_FOUND',
        `The task has never had a document ${quote(file)}.`,
        remedyOf`${showTask} lists its attachments.`,
      );
    }),
});
