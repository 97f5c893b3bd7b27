import fs from 'node:fs';
import path from 'node:path';
import type { FileStore } from '@vibe/store-fs/internal';
import { checkNoLink, writeAtomically } from './text-file.ts';

/** The attachments that a clone has fetched from its team server, so that an agent can read them. */
export class FetchedFiles {
  readonly folder: string;
  readonly #store: FileStore;

  constructor(boardDir: string, store: FileStore) {
    this.folder = path.join(boardDir, 'local/team-files');
    this.#store = store;
  }

  has(file: string): boolean {
    return fs.existsSync(path.join(this.folder, file));
  }

  put(file: string, bytes: Uint8Array): void {
    this.#store.makeLocal();
    checkNoLink(this.folder);
    fs.mkdirSync(this.folder, { recursive: true });
    writeAtomically(path.join(this.folder, file), bytes);
  }
}
