import {
  serialized,
  type Store,
  type StoreView,
  type StoreWriter,
  type WriteOptions,
} from '@vibe/board/internal';
import type { Notice } from '@vibe/core/internal';
import { BackgroundWork } from './background-work.ts';
import { Backup } from './backup/backup.ts';
import { backupNotices } from './backup/notices.ts';
import { eraseInLogs, thenPurge } from './erasure.ts';
import { statOf } from './files/disk.ts';
import { Layout } from './files/layout.ts';
import { folderStampOf } from './files/scan.ts';
import {
  Gateway,
  isDiskFailure,
  isFolderIndexed,
  refusalFor,
  type ChangedFilesHint,
  type OnIndexing,
} from './gateway.ts';
import { checkIntegrity } from './index-db/salvage.ts';
import { hasTextsToIndex, indexTexts } from './index-db/search.ts';
import { IndexView, type Session } from './index-db/view.ts';
import { contentsOf, join, normalize, restore, type Contents, type Incoming } from './upkeep.ts';
import { askToIndexTexts, hasWatcher } from './watch/questions.ts';
import { Watcher } from './watch/watcher.ts';
import { FileWriter } from './writer.ts';

/** How a file store behaves. */
export interface FileStoreOptions {
  /** Whether git should ignore the task files, as they travel on a branch of their own. */
  ignoredByGit?: () => boolean;
  /** Called once the board has been written to. */
  onUse?: () => void;
  /** A folder outside the working tree for a backup of the events and attachments. It need not be writable. */
  backupDir?: string;
}

/** The options that only Vibe's own programs give. */
export interface InternalOptions {
  /**
   * Whether other processes may ask this one for the state of the files while it watches them.
   * Every other watcher in the process must then come from `watchFolder`.
   */
  answersCommands?: boolean;
  /** Called for each file while many are being indexed. */
  onIndexing?: OnIndexing;
}

/** A board as event files in a folder, with an index that keeps a second copy of them. */
export class FileStore implements Store {
  readonly #layout: Layout;
  readonly #gateway: Gateway;
  readonly #backup: Backup | undefined;
  readonly #ignoredByGit: () => boolean;
  readonly #onUse: (() => void) | undefined;
  readonly #answersCommands: boolean;
  readonly #textIndexing = new BackgroundWork(() => this.#indexSomeTexts());
  #watcher: Watcher | undefined;

  /** `dir` is the board's folder, such as `.vibe`. Nothing is created before the first write. */
  constructor(
    dir: string,
    { ignoredByGit = () => false, onUse, backupDir }: FileStoreOptions = {},
    { answersCommands = false, onIndexing }: InternalOptions = {},
  ) {
    this.#layout = new Layout(dir, backupDir);
    this.#backup = this.#layout.backup && new Backup(this.#layout, this.#layout.backup.events);
    this.#gateway = new Gateway(this.#layout, this.#backup, onIndexing);
    this.#ignoredByGit = ignoredByGit;
    this.#onUse = onUse;
    this.#answersCommands = answersCommands;
  }

  read<T>(body: (view: StoreView) => Promise<T>): Promise<T> {
    return this.#serialized(() =>
      this.#readOnly(async (session) => {
        const result = await body(new IndexView(session));
        if (session.hasSearched) this.#haveTextsIndexed(session);
        return result;
      }),
    );
  }

  write<T>(
    body: (writer: StoreWriter) => Promise<T>,
    { dryRun, onlyAdds }: WriteOptions = {},
  ): Promise<T> {
    let last: { result: T; writer: FileWriter } | undefined;
    const attempt = (session: Session, shouldSave: boolean) =>
      session.index.transaction(async (commit) => {
        // A write that lost its index is not made again. The new index has just taken it in.
        if (last?.writer.saved) return last;
        const writer = new FileWriter(session);
        last = { result: await body(writer), writer };
        if (shouldSave && writer.pending) await this.#flush(writer, session, commit);
        return last;
      });
    return this.#serialized(async () => {
      // A refused write must not even create the board, so the first one is rehearsed.
      if (dryRun || !this.#layout.used) {
        const { result, writer } = await this.#readOnly((session) => attempt(session, false));
        if (dryRun || !writer.pending) return result;
      }
      const { result } = await this.#locked(
        (session) => thenPurge(session, attempt(session, true)),
        onlyAdds ? 'if-folder-changed' : 'any',
      ).catch((error: unknown) => (last?.writer.saved ? last : Promise.reject(error)));
      this.#onUse?.();
      return result;
    });
  }

  async repair(): Promise<string[]> {
    if (!this.#layout.used) return [];
    await this.#serialized(() =>
      this.#gateway.withLockedIndex([], async ({ index }) => {
        checkIntegrity(index.db);
        await this.#backup?.verify();
      }),
    );
    return this.#maintain((session) => restore(session, () => true));
  }

  warnings(): Promise<Notice[]> {
    return this.#serialized(() =>
      this.#readOnly(async ({ attachments }) =>
        backupNotices(this.#layout, this.#backup?.failure ?? attachments.backUp()),
      ),
    );
  }

  /** Creates the board, and makes its files hold all that this clone has seen, fit for a commit. */
  prepareToShare(): Promise<string[]> {
    return this.#maintain((session) => {
      if (!this.#ignoredByGit()) this.#layout.stopIgnoring();
      return restore(session, (file) => file.hasNul);
    });
  }

  /** Makes the folder that git ignores, for what stays on this machine. */
  makeLocal(): void {
    try {
      this.#layout.check();
      this.#layout.makeLocal();
    } catch (error) {
      throw refusalFor(error, this.#layout);
    }
  }

  /** Puts every file's events in order. Gives the files that this changes. */
  async normalize({ dryRun = false } = {}): Promise<string[]> {
    if (!dryRun && this.#layout.used) return this.#maintain((session) => normalize(session, false));
    return this.#serialized(() => this.#readOnly(async (session) => normalize(session, true)));
  }

  /** Every task's lines and every attachment's name that this clone has seen. */
  contents(): Promise<Contents> {
    return this.#serialized(() => this.#readOnly(async (session) => contentsOf(session)));
  }

  /** Adds what another copy of the board has. Gives the number of new events. */
  join(incoming: Incoming): Promise<number> {
    return this.#maintain((session) => join(session, incoming));
  }

  /** Overwrites `texts` in this machine's transcripts and check logs. */
  eraseInLogs(texts: readonly string[]): void {
    this.#layout.check();
    eraseInLogs(this.#layout, texts);
  }

  watch(onChange: () => void): () => void {
    const watcher = (this.#watcher ??= new Watcher(this.#layout, this.#answersCommands, () =>
      this.#textIndexing.start(),
    ));
    watcher.listeners.add(onChange);
    return () => {
      watcher.listeners.delete(onChange);
      if (watcher.listeners.size > 0 || this.#watcher !== watcher) return;
      watcher.close();
      this.#watcher = undefined;
    };
  }

  close(): Promise<void> {
    this.#watcher?.close();
    this.#watcher = undefined;
    return serialized(this.#layout.dir, async () => this.#gateway.close());
  }

  #serialized<T>(work: () => Promise<T>): Promise<T> {
    return serialized(this.#layout.dir, async () => {
      try {
        this.#layout.check();
        return await work();
      } catch (error) {
        throw refusalFor(error, this.#layout);
      }
    });
  }

  /** Runs `work` that changes nothing. On a full or read-only disk it falls back to a copy of the index in memory. */
  async #readOnly<T>(work: (session: Session) => Promise<T>): Promise<T> {
    try {
      if (this.#layout.used) return await this.#locked(work);
    } catch (error) {
      if (!isDiskFailure(error)) throw error;
    }
    return this.#gateway.withIndexCopy(work);
  }

  async #locked<T>(
    work: (session: Session) => Promise<T>,
    unwatched: ChangedFilesHint = 'any',
  ): Promise<T> {
    return this.#gateway.withLockedIndex((await this.#watcher?.state()) ?? unwatched, work);
  }

  /** Has the search index built by a process that stays: this one if it watches the board, or else a running server. */
  #haveTextsIndexed({ index }: Session): void {
    if (this.#watcher) this.#textIndexing.start();
    else if (hasWatcher(this.#layout) && hasTextsToIndex(index.db)) askToIndexTexts(this.#layout);
  }

  /** Builds a little more of the search index, and returns whether more is left. */
  #indexSomeTexts(): Promise<boolean> {
    return this.#serialized(async () => {
      // The store may have been closed since the last step, or its board deleted.
      if (!this.#watcher || !statOf(this.#layout.index)) return false;
      return this.#gateway.withLockedIndex([], async ({ index }) => {
        if (!hasTextsToIndex(index.db)) return false;
        await index.transaction((commit) => {
          indexTexts(index.db);
          commit();
        });
        return true;
      });
    });
  }

  /** Saves a write. What it does to the folder is noted, so that the next add need not scan for it. */
  async #flush(writer: FileWriter, session: Session, commit: () => void): Promise<void> {
    const wasIndexed = isFolderIndexed(session);
    try {
      await writer.flush(() => {
        if (wasIndexed) session.index.setFolderStamp(folderStampOf(this.#layout.tasks));
        commit();
      }, this.#ignoredByGit());
    } catch (error) {
      if (writer.saved) await this.#rescue(writer, session);
      throw error;
    }
    // The write is saved by now. An index that fails here must not make it run again.
    const isBackedUp = await this.#backup?.saveCommitted(session.index).catch(() => false);
    if (isBackedUp) session.attachments.backUp(writer.newFiles);
    else await this.#rescue(writer, session);
  }

  /** Backs up a write without reading the index. Whatever removed that may have removed the task's file too. */
  async #rescue(writer: FileWriter, { attachments }: Session): Promise<void> {
    attachments.backUp(writer.newFiles);
    await this.#backup?.rescue(writer.newTexts);
  }

  #maintain<T>(work: (session: Session) => T): Promise<T> {
    return this.#serialized(() =>
      this.#gateway.withLockedIndex('any', (session) =>
        thenPurge(
          session,
          session.index.transaction(async (commit) => {
            this.#layout.prepareForGit(this.#ignoredByGit());
            const result = work(session);
            commit();
            await this.#backup?.saveCommitted(session.index);
            session.attachments.backUp();
            this.#onUse?.();
            return result;
          }),
        ),
      ),
    );
  }
}
