// How a command learns the task files' stamps from a running server, in place of a scan.
//
// The command creates an empty file with a new name in `local/watch/`. The server gets that event
// from the same queue as the events of the task files, and so after those of every earlier write.
// It then appends its digests to the file. No answer can be older than its question, so nothing that
// a pull or a copy has left in the folder is ever read.
import fs from 'node:fs';
import path from 'node:path';
import { statOf, unlessDiskFails, withFile } from '../files/disk.ts';
import type { Layout } from '../files/layout.ts';
import {
  differingGroups,
  folderStampOf,
  Scan,
  type Digests,
  type FolderState,
} from '../files/scan.ts';

const { O_WRONLY, O_APPEND, O_NOFOLLOW, O_NONBLOCK } = fs.constants;

/** How long a command waits for an answer before it scans. */
const PATIENCE_MS = 100;

/** Matches the name of a question's file. */
export const QUESTION = /^\d+-[0-9a-z]+$/;

/** The name of the file by which a command asks the server to index the texts for search. */
export const INDEX_TEXTS = 'index-texts';

/** What a watcher knows of the task files. */
export interface Answer {
  folderStamp: number | null;
  digests: Digests;
}

/** Whether a server has offered to answer questions. It may have been killed since. */
export function hasWatcher(layout: Layout): boolean {
  return statOf(layout.questions)?.isDirectory() ?? false;
}

/** Withdraws the offer to answer. Any server that is still running makes it again. */
export function removeQuestions(layout: Layout): void {
  unlessDiskFails(() => fs.rmSync(layout.questions, { recursive: true, force: true }));
}

/** Tells a running server, if there is one, that a search has found texts without trigrams. */
export function askToIndexTexts(layout: Layout): void {
  const file = path.join(layout.questions, INDEX_TEXTS);
  unlessDiskFails(() => {
    fs.rmSync(file, { force: true });
    withFile(file, 'wx', () => {});
  });
}

/** Answers the question in the file `name`, unless it has an answer already or has been withdrawn. */
export function answerQuestion(layout: Layout, name: string, answer: () => Answer): void {
  unlessDiskFails(() => {
    const file = path.join(layout.questions, name);
    withFile(file, O_WRONLY | O_APPEND | O_NOFOLLOW | O_NONBLOCK, (descriptor) => {
      if (fs.fstatSync(descriptor).size > 0) return;
      const { folderStamp, digests } = answer();
      fs.writeSync(descriptor, `${JSON.stringify([folderStamp, [...digests]])}\n`);
    });
  });
}

/** Waits for the first whole line of a question's file, which is its answer. */
async function answerIn(file: string): Promise<Answer | undefined> {
  const deadline = Date.now() + PATIENCE_MS;
  // Counting the tries as well keeps a clock that is set back from prolonging the wait.
  for (let tries = 0; tries < PATIENCE_MS && Date.now() < deadline; tries += 1) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    const text = unlessDiskFails(() => fs.readFileSync(file, 'utf8'));
    if (text === undefined) break;
    if (!text.includes('\n')) continue;
    const line = text.slice(0, text.indexOf('\n'));
    const [folderStamp, digests] = JSON.parse(line) as [number | null, [number, number][]];
    return { folderStamp, digests: new Map(digests) };
  }
  return undefined;
}

/** The state of the task files as a running server knows it now. Undefined if no server answers. */
export async function askWatcher(layout: Layout): Promise<FolderState | undefined> {
  if (!hasWatcher(layout)) return undefined;
  const folderStamp = folderStampOf(layout.tasks);
  const file = path.join(layout.questions, `${process.pid}-${Math.random().toString(36).slice(2)}`);
  if (!unlessDiskFails(() => withFile(file, 'wx', () => true))) return undefined;
  const answer = await answerIn(file).catch(() => undefined);
  // Without its folder, the next command does not wait for a server that was killed or suspended.
  if (answer) unlessDiskFails(() => fs.unlinkSync(file));
  else removeQuestions(layout);
  // The stamps differ if the server sees another folder at this path, as it may from a container.
  if (answer?.folderStamp !== folderStamp) return undefined;
  return {
    folderStamp,
    changedSince(recorded) {
      const groups = differingGroups(recorded.digests(), answer.digests);
      return groups.length > 0 ? new Scan(layout.tasks, groups).changedSince(recorded) : [];
    },
  };
}
