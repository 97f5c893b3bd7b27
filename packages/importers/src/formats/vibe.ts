import { createHash } from 'node:crypto';
import { FORMAT, inputTerm, LIMITS, Refusal, remedyOf, STORED_FILE } from '@vibe/core/internal';
import type { Format } from '../draft.ts';
import { parseJson } from '../json.ts';
import { importError, isRecord } from '../record-reader.ts';

/** Whether some JSON is what `vibe export` writes. */
export const isExport = (data: unknown): data is Record<string, unknown> =>
  isRecord(data) && typeof data.vibeExport === 'number';

/** The line of each task's id. An export has a task to a line, unless it has been laid out anew. */
function linesOfIds(text: string): Map<unknown, number> {
  const ids = text
    .split('\n')
    .map((line, index) => [/^\W*"id":\s*"([^"]*)"/.exec(line)?.[1], index + 1] as const);
  return new Map(ids.toReversed());
}

/** Vibe's own export. Only the events count, and the fields beside them are for other readers. */
export const vibe: Format = {
  read(file, session) {
    const text = session.text(file);
    const data = parseJson(text, file.displayPath);
    if (!isExport(data))
      throw importError(
        `${file.displayPath} is not an export of Vibe's.`,
        remedyOf`Make one with vibe export, or leave out ${inputTerm('--format', 'format')}.`,
      );
    if (Number(data.vibeExport) > FORMAT)
      throw new Refusal(
        'E_FORMAT_NEWER',
        `${file.displayPath} was written by a newer Vibe.`,
        'Update Vibe, and import again.',
      );
    const lines = linesOfIds(text);
    for (const task of [data.tasks ?? [], data.deleted ?? []].flat()) {
      const { id, events } = isRecord(task) ? task : ({} as Record<string, unknown>);
      const where = `${file.displayPath}:${lines.get(id) ?? 1}`;
      if (typeof id === 'string' && Array.isArray(events))
        session.found.histories.push({ id, where, events });
      else
        session.found.skipped.push({
          where,
          why: 'A task has no id, or no events. Export it again.',
        });
    }
    for (const [name, content] of Object.entries(isRecord(data.files) ? data.files : {})) {
      const read = (): Buffer => Buffer.from(typeof content === 'string' ? content : '', 'base64');
      const bytes = read();
      const intact =
        STORED_FILE.test(name) && name.startsWith(createHash('sha256').update(bytes).digest('hex'));
      if (intact && bytes.length <= LIMITS.attachmentBytes) session.found.files.set(name, read);
      else
        session.warn(
          file.displayPath,
          `The attachment ${name.slice(0, 90)} is damaged, and is left out.`,
        );
    }
  },
};
