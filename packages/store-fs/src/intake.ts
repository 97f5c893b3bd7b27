import {
  formatLines,
  orderLines,
  parseEvents,
  type BadLine,
  type EventLine,
  type Problem,
} from '@vibe/core/internal';
import { TaskFile } from './files/task-file.ts';
import type { Session } from './index-db/view.ts';

/** The most problems reported for one file. A file of another kind can have a million bad lines. */
const MOST_PROBLEMS = 20;

function problemsOf(taskFile: TaskFile, file: string): Problem[] {
  if (taskFile.stray) {
    const message = `${file} is not read: it is not a plain file named by a task's id.`;
    return [
      { kind: 'stray-file', file, message, remedy: 'Run vibe doctor --fix to move it aside.' },
    ];
  }
  const byLine = new Map<number, BadLine>();
  for (const bad of taskFile.bad) if (!byLine.has(bad.line)) byLine.set(bad.line, bad);
  return [...byLine.values()].slice(0, MOST_PROBLEMS).map(({ kind, line, why }) => ({
    kind,
    task: taskFile.id ?? undefined,
    file,
    line,
    message: `${file}:${line} is skipped, as ${why}.`,
    remedy: 'Mend the line, or run vibe doctor --fix to move it aside.',
  }));
}

/**
 * Updates the index from one task file, and returns whether the task changed. The task is the union of
 * the file and the second copy. Where both have an event's id the file wins, so it can be edited.
 */
export function indexTaskFile(
  { layout, index }: Session,
  name: string,
  reproject = false,
): boolean {
  const file = new TaskFile(layout, name);
  let missingFromFile: EventLine[] = [];
  let changed: boolean = false;
  const kept = file.id ? index.keptText(file.id) : '';
  const matchesIndex = !reproject && file.holds(kept);
  if (file.id && !matchesIndex) {
    const inFile = new Set(file.lines.map(({ event }) => event.id));
    // A copy that was salvaged from a broken index is checked like a file.
    const known = reproject ? parseEvents(kept).lines : index.lines(file.id, kept);
    missingFromFile = known.filter(({ event }) => !inFile.has(event.id));
    const lines = [...file.lines, ...missingFromFile];
    changed = kept ? reproject || formatLines(orderLines(lines)) !== kept : lines.length > 0;
    if (changed) index.save(file.id, lines);
  }
  const flawed = file.stray || (!matchesIndex && file.bad.length > 0);
  index.noteFlaws(
    name,
    missingFromFile.length > 0,
    flawed ? problemsOf(file, layout.displayPath(file.path)) : [],
  );
  index.setStamp(name, file.stamp);
  return changed;
}
