import type { Batch, Importer, ReadOptions } from '@vibe/board/internal';
import { Refusal, TOOLS } from '@vibe/core/internal';
import { boardsIn, detect, FORMATS } from './detect.ts';
import { itemAt, itemOf, type Item } from './item.ts';
import { Reading } from './reading.ts';
import { settle } from './settle.ts';
import { flaw } from './values.ts';

function read(source: Item, options: ReadOptions, onRead?: (records: number) => void): Batch {
  const reading = new Reading(options, onRead);
  try {
    const [format, item] = detect(source, reading);
    FORMATS[format].read(item, reading);
    const entries = settle(FORMATS[format], reading);
    const { histories, skipped } = reading.found;
    if (entries.length + histories.length + skipped.length === 0)
      reading.warn(item.shown, 'It holds no tasks. If it should, export it again.');
    return { format, entries, ...reading.found };
  } catch (error) {
    throw error instanceof RangeError
      ? flaw(`${source.shown} is nested too deeply to be a board.`)
      : error;
  }
}

/** Reads other tools' boards. It runs nothing of theirs, and writes nothing. */
export const importer: Importer = {
  readPath: (path, options, onRead) => read(itemAt(path), options, onRead),
  readFile: (name, bytes, options) => read(itemOf(name, bytes), options),
  look(folder) {
    try {
      const root = itemAt(folder);
      return boardsIn(root).map(([format, item]) => ({
        format,
        tool: TOOLS[format],
        path: item === root ? '.' : item.shown,
      }));
    } catch (error) {
      // A folder that can't be listed has nothing to offer.
      if (error instanceof Refusal) return [];
      throw error;
    }
  },
};
