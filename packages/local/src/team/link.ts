import fs from 'node:fs';
import path from 'node:path';
import type { Link, OutputOf } from '@vibe/board';
import { STORED_FILE } from '@vibe/core';
import { worktreeKey } from '@vibe/git';
import type { LocalRunner, TeamLink } from '@vibe/runner';
import type { FileStore, RunLocks } from '@vibe/store-fs';
import { checkNoLink, replace } from '../text-file.ts';
import type { Connection } from './connection.ts';

/** A larger attachment is left on the server, as every look at its task would wait for it. */
const LARGEST_FETCHED = 10 * 1024 * 1024;

/** What a clone that works online is made of. */
interface Clone {
  dir: string;
  store: FileStore;
  locks: RunLocks;
  runner: () => Promise<LocalRunner>;
}

/** Where such a clone keeps the attachments that it has fetched. */
export const fetchedIn = (dir: string): string => path.join(dir, 'local/team-files');

/** The operations' way to the server. */
export function linkOf(connection: Connection, { dir, store, locks, runner }: Clone): Link {
  connection.caller.clone = worktreeKey(dir);
  const fetchFile = async (file: string): Promise<void> => {
    const { contentB64 } = await connection.ask('readFile', { file });
    store.makeLocal();
    checkNoLink(fetchedIn(dir));
    fs.mkdirSync(fetchedIn(dir), { recursive: true });
    replace(path.join(fetchedIn(dir), file), Buffer.from(contentB64, 'base64'));
  };
  return {
    async send(name, input, { agent, facts }) {
      const answer = await connection.send(name, input, { agent, facts });
      return 'bytes' in answer
        ? { ...answer, bytes: Buffer.from(String(answer.bytes), 'base64') }
        : answer;
    },
    watch: (onChange) => connection.watch(onChange),
    fetchWork: async (id) => (await runner()).fetchWork(id),
    shareWork: async (id, handIn) => (await runner()).shareWork(id, handIn),
    async fetchFiles({ attachments }) {
      for (const { file, size } of attachments) {
        const wanted =
          STORED_FILE.test(file) &&
          size <= LARGEST_FETCHED &&
          !fs.existsSync(path.join(fetchedIn(dir), file));
        // A read must work on a read-only checkout too.
        if (wanted) await fetchFile(file).catch(() => {});
      }
    },
    goneRuns: () => locks.ids().filter((id) => locks.stateOf(id) === 'gone'),
  };
}

/** The runner's way to the server. */
export function sharingOf(connection: Connection): TeamLink {
  return {
    shareWork: (work) => connection.ask('shareWork', work),
    sharedCommit: async (id) => {
      const shown = (await connection.send('getDiff', { id }, {})) as OutputOf<'getDiff'>;
      return shown.diff?.commit ?? null;
    },
    shareTranscript: (piece) => connection.ask('shareTranscript', piece),
    shareCheckOutput: (check) => connection.ask('shareCheckOutput', check),
  };
}
