import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../support/project.ts';

/** The text of a file of this repo. */
export const textAt = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');

/** The texts in a folder of this repo, by their names. */
export const textsIn = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(path.join(ROOT, folder))
      .toSorted()
      .map((name) => [name, textAt(`${folder}/${name}`)]),
  );

/** Makes each file a sample of its own. */
export const apart = (files) => Object.entries(files).map(([name, text]) => ({ [name]: text }));

/** The events of a task and of a run, dated well in the past. */
export const HISTORIES = ['task', 'run'].map((name) =>
  textAt(`docs/sample-${name}.jsonl`)
    .replaceAll('2026-', '2025-')
    .replace(/"clock":17/g, '"clock":16'),
);
