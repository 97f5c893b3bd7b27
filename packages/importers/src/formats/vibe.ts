import { createHash } from 'node:crypto';
import { FORMAT, LIMITS, Refusal, STORED_FILE } from '@vibe/core/internal';
import type { Format } from '../draft.ts';
import { parseJson } from '../json.ts';
import { flaw, isRecord } from '../values.ts';

/** Whether some JSON is what `vibe export` writes. */
export const isExport = (data: unknown): data is Record<string, unknown> =>
  isRecord(data) && typeof data.vibeExport === 'number';

/** The line of each task's id. An export has a task to a line, unless it has been laid out anew. */
function linesOfIds(text: string): Map<unknown, number> {
  const ids = text
    .split('\n')
    .map((line, at) => [/^\W*"id":\s*"([^"]*)"/.exec(line)?.[1], at + 1] as const);
  return new Map(ids.toReversed());
}

/** Vibe's own export. Only the events count, and the fields beside them are for other readers. */
export const vibe: Format = {
  read(file, reading) {
    const text = reading.text(file);
    const data = parseJson(text, file.shown);
    if (!isExport(data))
      throw flaw(
        `${file.shown} is not an export of Vibe's.`,
        'Make one with vibe export, or leave out --format.',
      );
    if (Number(data.vibeExport) > FORMAT)
      throw new Refusal(
        'E_FORMAT_NEWER',
        `${file.shown} was written by a newer Vibe.`,
        'Update Vibe, and import again.',
      );
    const lines = linesOfIds(text);
    for (const task of [data.tasks ?? [], data.deleted ?? []].flat()) {
      const { id, events } = isRecord(task) ? task : ({} as Record<string, unknown>);
      const where = `${file.shown}:${lines.get(id) ?? 1}`;
      if (typeof id === 'string' && Array.isArray(events))
        reading.found.histories.push({ id, where, events });
      else
        reading.found.skipped.push({
          where,
          why: 'A task has no id, or no events. Export it again.',
        });
    }
    for (const [name, content] of Object.entries(isRecord(data.files) ? data.files : {})) {
      const read = (): Buffer => Buffer.from(typeof content === 'string' ? content : '', 'base64');
      const bytes = read();
      const sound =
        STORED_FILE.test(name) && name.startsWith(createHash('sha256').update(bytes).digest('hex'));
      if (sound && bytes.length <= LIMITS.attachmentBytes) reading.found.files.set(name, read);
      else
        reading.warn(
          file.shown,
          `The attachment ${name.slice(0, 90)} is damaged, and is left out.`,
        );
    }
  },
};
